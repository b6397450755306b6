import type { Method, Quote } from '@infodist/core';
import { computed, effect, signal } from '@preact/signals';
import { shown } from './stories.js';

export const piles = { new: 'New', read: 'Already read' };
export type Pile = keyof typeof piles;

export const words = signal(100);
export const method = signal<Method>('salience');
export const query = signal('');
export const choice = computed(() => ({
  method: method.value,
  budget: { words: words.value },
  query: query.value,
}));

/** The documents on show. */
export const pile = signal<Pile>('new');

/** The sentence on show in its source. */
export const chosen = signal<Quote>();

export const isChosen = ({ document, start }: Quote): boolean =>
  chosen.value?.document === document && chosen.value.start === start;

export function choose(quote: Quote): void {
  const source = shown.value.story.value?.documents.find(({ id }) => id === quote.document);
  if (source) pile.value = source.read ? 'read' : 'new';
  // A copy, so that choosing it again scrolls to it again.
  chosen.value = { ...quote };
  location.hash = 'summary';
}

// A quote belongs to the story that it was chosen in.
effect(() => {
  if (shown.value.story.value) chosen.value = undefined;
});
