import type { Story } from '@infodist/core';
import { Button } from '../parts/button.js';
import { Empty } from '../parts/empty.js';
import { FileButton } from '../parts/file-button.js';
import { nextDay, withDay } from '../state/example.js';
import { addFiles } from '../state/intake.js';
import { editStory, showing } from '../state/stories.js';
import { counted } from '../state/wording.js';

/** What to do next, when no document is unread. */
export function Idle({ story }: { story: Story }) {
  const { length } = story.documents;
  const day = showing.value === 'example' && nextDay(story);
  return (
    <>
      <h1>{length > 0 ? 'Nothing new' : 'Start a story'}</h1>
      <Empty title={length > 0 ? 'You are up to date' : 'Drop reports, articles or notes anywhere'}>
        <p>
          {length > 0
            ? `You have read ${counted(length, 'document')}. When more arrive, you will see only what they add.`
            : 'You get a summary in their own words. Mark it as read, and next time you will see only what is new.'}
        </p>
        {day ? (
          <Button look="button primary" onClick={() => editStory((current) => withDay(current, day))}>
            Go on to day {day}
          </Button>
        ) : (
          <FileButton label="Choose your documents" multiple onPick={(files) => addFiles(files, 'new')} />
        )}
      </Empty>
    </>
  );
}
