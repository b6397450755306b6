import type { Story } from '@infodist/core';
import { Button } from '../parts/button.js';
import { download } from '../parts/download.js';
import { engine } from '../state/engine.js';
import { complain, editStory, notice } from '../state/stories.js';
import { unreadOf } from '../state/unread.js';
import { pile } from '../state/view.js';
import type { Result } from '../worker/questions.js';

async function copy({ markdown }: Result) {
  await navigator.clipboard.writeText(markdown);
  notice.value = { text: 'Copied as Markdown.' };
}

/** Only the documents that were summarized count as read, whatever another tab has added meanwhile. */
async function markAsRead(story: Story, { summary }: Result) {
  const documents = unreadOf(story);
  const time = new Date().toISOString();
  await editStory((current) => {
    const unread = new Set(unreadOf(current).map(({ text }) => text));
    const done = !documents.some(({ text }) => unread.has(text));
    return done ? current : engine.markRead(current, documents, summary, { time });
  }, 'Marked as read.');
  pile.value = 'new';
}

/** `result` is absent while the summary on show is out of date. */
export const Actions = ({ story, result }: { story: Story; result: Result | undefined }) => (
  <div class="row">
    <Button disabled={!result} title="Copy as Markdown" onClick={() => copy(result!).catch(complain)}>
      Copy
    </Button>
    <Button
      disabled={!result}
      title="Download as Markdown"
      onClick={() => download('summary.md', result!.markdown, 'text/markdown')}
    >
      Download
    </Button>
    <Button look="button primary" disabled={!result} onClick={() => markAsRead(story, result!)}>
      Mark as read
    </Button>
  </div>
);
