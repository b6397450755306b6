import { Button } from '../parts/button.js';
import { filesBeingRead } from '../state/intake.js';
import { notice } from '../state/stories.js';
import { counted, sentence } from '../state/wording.js';

const lifetime = 5000;

// An error or an offer to undo stays until it is dismissed.
notice.subscribe((shown) => {
  if (!shown || shown.failed || shown.undo) return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = undefined;
  }, lifetime);
});

export function Notice() {
  const { text, undo } = notice.value ?? {};
  return (
    <div class="notice" role="status">
      {filesBeingRead.value > 0 ? (
        <p>Reading {counted(filesBeingRead.value, 'file')}…</p>
      ) : (
        text && (
          <p>
            <span>{sentence(text)}</span>
            {undo && (
              <Button look="link" onClick={undo}>
                Undo
              </Button>
            )}
            <Button look="link" onClick={() => (notice.value = undefined)}>
              Dismiss
            </Button>
          </p>
        )
      )}
    </div>
  );
}
