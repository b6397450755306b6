import { signal } from '@preact/signals';
import { addFiles } from '../state/intake.js';
import { type Pile, pile, piles } from '../state/view.js';

/** Where the files being dragged would go. */
const target = signal<Pile>();

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
const pileUnder = ({ target: element }: DragEvent) =>
  ((element as HTMLElement).dataset?.pile as Pile | undefined) ?? pile.value;

addEventListener('dragover', (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  target.value = pileUnder(event);
});
addEventListener('dragleave', ({ relatedTarget }) => {
  if (!relatedTarget) target.value = undefined;
});
addEventListener('drop', (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  target.value = undefined;
  void addFiles([...event.dataTransfer!.files], pileUnder(event));
});

/** Covers the page while files are dragged over it. */
export const DropZones = () =>
  target.value ? (
    <div class="drop-zones">
      {(['read', 'new'] as const).map((name) => (
        <div key={name} data-pile={name} class={target.value === name ? 'over' : undefined}>
          {piles[name]}
        </div>
      ))}
    </div>
  ) : null;
