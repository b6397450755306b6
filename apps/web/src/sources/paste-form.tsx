import type { Format } from '@infodist/readers';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../parts/button.js';
import { addFiles } from '../state/intake.js';
import { own } from '../state/stories.js';
import { pile, piles } from '../state/view.js';

const textFormats: Format[] = [
  'text',
  'markdown',
  'html',
  'json',
  'jsonl',
  'csv',
  'tsv',
  'rss',
  'atom',
  'sgml',
];

export function PasteForm({ onClose }: { onClose(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [format, setFormat] = useState<Format>('text');
  useLayoutEffect(() => field.current!.focus(), []);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const text = field.current!.value;
    await own.load();
    const last = own.story.value!.documents.reduce(
      (most, { id }) => Math.max(most, Number(/^Pasted text (\d+)/.exec(id)?.[1] ?? 0)),
      0,
    );
    const file = new File([text], `Pasted text ${last + 1}.${format}`);
    if (await addFiles([file], pile.value, { format })) onClose();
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
        <select
          aria-label="Format of the text"
          value={format}
          onChange={(event) => setFormat(event.currentTarget.value as Format)}
        >
          {textFormats.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
    </form>
  );
}
