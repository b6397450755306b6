import { Button } from '../parts/button.js';
import { download } from '../parts/download.js';
import { engineFailed } from '../state/engine.js';
import { complain, shown } from '../state/stories.js';
import { exportStory } from '../state/story-file.js';

/** Faults that stay on show for as long as they last. */
export function Troubles() {
  const saved = shown.value;
  const [damaged, unsaved] = [saved.damaged.value, saved.unsaved.value];
  const discard = () =>
    confirm('Delete the unreadable story for good?') && saved.discardDamaged().catch(complain);
  return (
    <>
      {engineFailed.value && (
        <div class="trouble warning" role="alert">
          <p>The summarizer has stopped, or did not load. Check that the server is running, and reload.</p>
        </div>
      )}
      {damaged && (
        <div class="trouble warning" role="alert">
          <p>
            <b>The saved story cannot be read,</b> and has been left as it is: {damaged.reason}.
          </p>
          <Button onClick={() => download('unreadable-story.json', damaged.text, 'application/json')}>
            Download it
          </Button>
          <Button onClick={discard}>Delete it</Button>
        </div>
      )}
      {unsaved && (
        <div class="trouble warning" role="alert">
          <p>
            <b>This story is not saved in the browser</b> ({unsaved}). Export it before you close this tab.
          </p>
          <Button onClick={() => exportStory(saved.story.value!)}>Export it</Button>
        </div>
      )}
    </>
  );
}
