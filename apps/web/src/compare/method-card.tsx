import type { Method, Story } from '@infodist/core';
import { Outcome } from '../parts/outcome.js';
import { about, engine } from '../state/engine.js';
import { methodNotes } from '../state/method-notes.js';
import { useWork } from '../state/use-work.js';
import { choice } from '../state/view.js';

const timeSummary = (story: Story, method: Method, wanted: typeof choice.value) =>
  about(story).timeSummary({ ...wanted, method });

const score = (text: string, reference: string) => engine.rouge(text, reference);

const Scores = ({ text, reference }: { text: string; reference: string }) => (
  <Outcome of={useWork(score, text, reference)}>
    {(scores) => (
      <dl class="scores">
        {Object.entries(scores).map(([metric, { recall, f }]) => (
          <div key={metric}>
            <dt>{metric.toUpperCase()}</dt>
            <dd>
              <b>{(100 * recall).toFixed(1)}</b> recall
            </dd>
            <dd>{(100 * f).toFixed(1)} F</dd>
          </div>
        ))}
      </dl>
    )}
  </Outcome>
);

export function MethodCard({
  story,
  method,
  reference,
}: {
  story: Story;
  method: Method;
  reference: string;
}) {
  const work = useWork(timeSummary, story, method, choice.value);
  return (
    <article class="card" aria-label={method}>
      <div class="headline">
        <h2>{method}</h2>
        {work.value && <span class="time">{work.value.milliseconds.toFixed(1)} ms</span>}
      </div>
      <p class="aside">{methodNotes[method]}</p>
      <Outcome of={work}>
        {({ summary }) => (
          <>
            {reference && <Scores text={summary.text} reference={reference} />}
            <div class="prose">
              {summary.status === 'nothing-new' && <p>Nothing new.</p>}
              {summary.sentences.map(({ text, document, start }) => (
                <p key={`${start} ${document}`} dir="auto">
                  {text}
                </p>
              ))}
            </div>
          </>
        )}
      </Outcome>
    </article>
  );
}
