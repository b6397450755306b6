import { computed, effect, signal } from '@preact/signals';
import { engine } from './engine.js';
import { exampleStory } from './example.js';
import { preference } from './preference.js';
import { type Edit, SavedStory } from './saved-story.js';

/** The two are saved apart, and nothing passes from one to the other. */
export const own = new SavedStory('own', () => engine.emptyStory());
export const example = new SavedStory('example', exampleStory);

export const showing = preference<'example' | 'own'>('story', 'example');
export const shown = computed(() => (showing.value === 'own' ? own : example));

/** The outcome of the last action. */
export const notice = signal<{ text: string; failed?: boolean; undo?: () => void }>();

export function complain({ message }: Error): void {
  notice.value = { text: message, failed: true };
}

/** Edits a story. With a `text`, says what was done, if anything was, and offers to undo it. */
export async function editStory(edit: Edit, text?: string, saved = shown.value): Promise<void> {
  try {
    const { before, after } = await saved.edit(edit);
    const revert: Edit = (story) => {
      if (story !== after) throw new Error('The story has changed since, so that cannot be undone.');
      notice.value = { text: 'Undone.' };
      return before;
    };
    const undo = () => saved.edit(revert).catch(complain);
    notice.value = text && after !== before ? { text, undo } : undefined;
  } catch (error) {
    complain(error as Error);
  }
}

effect(() => void shown.value.load().catch(complain));

// Otherwise a browser may evict the story when its disk runs low.
const worthKeeping = computed(() => Boolean(own.story.value?.documents.length));
effect(() => {
  if (worthKeeping.value) navigator.storage?.persist().catch(() => {});
});

addEventListener('beforeunload', (event) => {
  if (own.unsaved.value) event.preventDefault();
});
