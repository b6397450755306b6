import type { Story, Summary } from '@infodist/core';
import { Controls } from '../parts/controls.js';
import { Empty } from '../parts/empty.js';
import { Outcome } from '../parts/outcome.js';
import { QuoteButton } from '../parts/quote-button.js';
import type { Work } from '../state/use-work.js';
import { isChosen } from '../state/view.js';
import { counted } from '../state/wording.js';
import { Actions, type Result } from './actions.js';
import { Changes } from './changes.js';
import { Why } from './why.js';

function standfirst(unread: number, read: number, coverage: Summary['coverage']): string {
  if (read === 0)
    return `Quoted from ${counted(unread, 'document')}. Choose a sentence to see it in its source.`;
  const basis = `${counted(unread, 'new document')}, set against ${read.toLocaleString('en')} already read.`;
  if (!coverage?.new) return basis;
  const omitted =
    coverage.omitted > 0 ? `; ${coverage.omitted.toLocaleString('en')} of those did not fit` : '';
  return `${basis} ${coverage.new.toLocaleString('en')} of ${counted(coverage.total, 'word')} are new${omitted}.`;
}

export function Digest({ story, work }: { story: Story; work: Work<Result | undefined> }) {
  const read = story.documents.filter((document) => document.read).length;
  const latest = work.value?.summary;
  const title = latest?.status === 'nothing-new' ? 'Nothing new' : read > 0 ? 'What is new' : 'Summary';
  return (
    <>
      <div class="headline">
        <h1>{title}</h1>
        <Actions story={story} result={work.pending ? undefined : work.value} />
      </div>
      <p class="standfirst" role="status">
        {standfirst(story.documents.length - read, read, latest?.coverage)}
      </p>
      <Controls />
      <Outcome of={work}>{(result) => result && <Sentences summary={result.summary} />}</Outcome>
    </>
  );
}

const Sentences = ({ summary }: { summary: Summary }) => (
  <>
    {summary.status === 'nothing-new' ? (
      <Empty title="You have read all this before">
        <p>The new documents repeat what you have already read.</p>
      </Empty>
    ) : (
      <ol class="sentences" aria-label="Sentences">
        {summary.sentences.map((quote) => (
          <li key={`${quote.start} ${quote.document}`}>
            <QuoteButton quote={quote} sources={summary.sources} />
            {isChosen(quote) && <Why reason={quote.reason} />}
          </li>
        ))}
      </ol>
    )}
    <Changes summary={summary} />
  </>
);
