import type { Story } from '@infodist/core';
import { Controls } from '../parts/controls.js';
import { Empty } from '../parts/empty.js';
import { Outcome } from '../parts/outcome.js';
import { unreadOf } from '../state/unread.js';
import type { Work } from '../state/use-work.js';
import { counted } from '../state/wording.js';
import type { Result } from '../worker/questions.js';
import { Actions } from './actions.js';
import { Changes } from './changes.js';
import { Sentences } from './sentences.js';

const Answer = ({ summary, note }: Result) => (
  <>
    {summary.status === 'nothing-new' ? (
      <Empty title="You have read all this before">
        <p>The new documents repeat what you have already read.</p>
      </Empty>
    ) : (
      <>
        <Sentences summary={summary} explained />
        {note && <p class="aside coverage">{note}</p>}
      </>
    )}
    <Changes summary={summary} />
  </>
);

export function Digest({ story, work }: { story: Story; work: Work<Result | undefined> }) {
  const unread = unreadOf(story).length;
  const read = story.documents.length - unread;
  const nothingNew = work.value?.summary.status === 'nothing-new';
  return (
    <>
      <div class="headline">
        <h1>{nothingNew ? 'Nothing new' : read > 0 ? 'What is new' : 'Summary'}</h1>
        <Actions story={story} result={work.pending ? undefined : work.value} />
      </div>
      <p class="standfirst" role="status">
        {read > 0
          ? `${counted(unread, 'new document')}, set against ${read.toLocaleString('en')} already read.`
          : `Quoted from ${counted(unread, 'document')}.`}
        {!nothingNew && ' Choose a sentence to see it in its source.'}
      </p>
      <Controls />
      <Outcome of={work}>{(result) => result && <Answer {...result} />}</Outcome>
    </>
  );
}
