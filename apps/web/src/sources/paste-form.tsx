import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../parts/button.js';
import { addFiles } from '../state/intake.js';
import { own } from '../state/stories.js';
import { pile, piles } from '../state/view.js';

export function PasteForm({ onClose }: { onClose(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current!.focus(), []);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const text = field.current!.value;
    await own.load();
    const taken = new Set(own.story.value!.documents.map(({ id }) => id));
    let number = 1;
    while (taken.has(`Pasted text ${number}`)) number++;
    if (await addFiles([new File([text], `Pasted text ${number}`)], pile.value)) onClose();
  };
  return (
    <form class="paste" onSubmit={submit}>
      <label>
        <span>Text of a document</span>
        <textarea ref={field} dir="auto" rows={6} required />
      </label>
      <div class="row">
        <button type="submit" class="button primary">
          Add to {piles[pile.value]}
        </button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </form>
  );
}
