import { Button } from '../parts/button.js';
import { editStory, example, notice, showing } from '../state/stories.js';
import { pile } from '../state/view.js';

function show(story: typeof showing.value) {
  showing.value = story;
  pile.value = 'new';
  notice.value = undefined;
  location.hash = 'summary';
}

async function restart() {
  await editStory(example.initial);
  show('example');
}

/** Says whose story is on show, and leads to the other. */
export const StoryBar = () =>
  showing.value === 'example' ? (
    <div class="story-bar">
      <p>
        <b>An invented example.</b> Three outlets report on a ferry that ran aground.
      </p>
      <Button look="link" onClick={restart}>
        Restart the example
      </Button>
      <Button look="link" onClick={() => show('own')}>
        <b>Use your own documents</b>
      </Button>
    </div>
  ) : (
    <div class="story-bar">
      <p>
        <b>Your story.</b> It is kept in this browser, and no text leaves it.
      </p>
      <Button look="link" onClick={() => show('example')}>
        See the example
      </Button>
    </div>
  );
