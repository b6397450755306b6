import type { Story } from '@infodist/core';
import { Outcome } from '../parts/outcome.js';
import { about } from '../state/engine.js';
import { useWork } from '../state/use-work.js';
import type { Scope } from '../worker/questions.js';

const findPhrases = (story: Story, scope: Scope) => about(story).phrases(scope, 15);

export const Phrases = ({ story, scope }: { story: Story; scope: Scope }) => (
  <section class="phrases" aria-labelledby="phrases">
    <h2 id="phrases" class="label">
      Interesting phrases
    </h2>
    <p class="aside">Far commoner here than in ordinary text.</p>
    <Outcome of={useWork(findPhrases, story, scope)}>
      {(phrases) =>
        phrases.length === 0 ? (
          <p>None stands out.</p>
        ) : (
          <ol>
            {phrases.map(({ text, count, bits }) => (
              <li key={text} style={{ '--share': bits / phrases[0]!.bits }}>
                <bdi>{text}</bdi>
                <span class="aside">
                  {count}× · {Math.round(bits)} bits
                </span>
              </li>
            ))}
          </ol>
        )
      }
    </Outcome>
  </section>
);
