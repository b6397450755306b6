import type { Summary } from '@infodist/core';
import { QuoteButton } from '../parts/quote-button.js';
import { Windowed } from '../parts/windowed.js';

/** Marks the words that differ: where they stand alone if they do, as "not" does beside "nothing". */
function Marked({ text, words, as: Tag }: { text: string; words: string; as: 'del' | 'ins' }) {
  const escaped = words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const alone = text.search(new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'u'));
  const start = alone >= 0 ? alone : text.indexOf(words);
  if (words === '' || start < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, start)}
      <Tag>{words}</Tag>
      {text.slice(start + words.length)}
    </>
  );
}

export function Changes({ summary: { changes = [], sources } }: { summary: Summary }) {
  if (changes.length === 0) return null;
  return (
    <div class="changes">
      <h2 class="label">Possible changes</h2>
      <Windowed total={changes.length} step={10} noun="changes">
        {(first, last) =>
          changes.slice(first, last).map(({ before, after, from, to }) => (
            <dl key={[before.document, before.start, after.document, after.start, from].join()}>
              <dt>Before</dt>
              <dd class="before">
                <QuoteButton quote={before} sources={sources}>
                  <Marked text={before.text} words={from} as="del" />
                </QuoteButton>
              </dd>
              <dt>After</dt>
              <dd>
                <QuoteButton quote={after} sources={sources}>
                  <Marked text={after.text} words={to} as="ins" />
                </QuoteButton>
              </dd>
            </dl>
          ))
        }
      </Windowed>
    </div>
  );
}
