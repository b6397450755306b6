import type { Story, TimelineEntry } from '@infodist/core';
import { Button } from '../parts/button.js';
import { Empty } from '../parts/empty.js';
import { FileButton } from '../parts/file-button.js';
import { Outcome } from '../parts/outcome.js';
import { Windowed } from '../parts/windowed.js';
import { about, engine } from '../state/engine.js';
import { showing } from '../state/stories.js';
import { exportStory, importStory, replaceStory } from '../state/story-file.js';
import { useWork } from '../state/use-work.js';
import { moment } from '../state/wording.js';
import { Changes } from '../summary/changes.js';
import { Sentences } from '../summary/sentences.js';

const newestFirst = async (story: Story) => (await about(story).timeline()).reverse();

const clear = async () => replaceStory(await engine.emptyStory(), 'Cleared your story.');

const Entry = ({ entry }: { entry: TimelineEntry }) => (
  <article class="entry">
    <h2>
      <time dateTime={entry.time}>{moment(entry.time)}</time>
    </h2>
    <div>
      <Sentences summary={entry} />
      <Changes summary={entry} />
    </div>
  </article>
);

export const TimelineView = ({ story }: { story: Story }) => (
  <div class="page narrow">
    <div class="headline">
      <h1>The story so far</h1>
      <div class="row">
        {showing.value === 'own' && <Button onClick={clear}>Clear story</Button>}
        <FileButton label="Import story" onPick={([file]) => importStory(file!)} />
        <Button onClick={() => exportStory(story)}>Export story</Button>
      </div>
    </div>
    <p class="standfirst">
      Each summary that you marked as read, newest first. The exported file works with{' '}
      <code>infodist follow</code>.
    </p>
    <Outcome of={useWork(newestFirst, story)}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty title="No entries yet">
            <p>
              Choose “Mark as read” in the <a href="#summary">summary</a> to make the first.
            </p>
          </Empty>
        ) : (
          <Windowed total={entries.length} step={10} noun="entries">
            {(from, to) => entries.slice(from, to).map((entry) => <Entry key={entry} entry={entry} />)}
          </Windowed>
        )
      }
    </Outcome>
  </div>
);
