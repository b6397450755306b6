import type { Quote, Summary } from '@infodist/core';
import type { ComponentChildren } from 'preact';
import { choose, isChosen } from '../state/view.js';
import { Chip } from './chip.js';

interface Props {
  quote: Quote;
  sources: Summary['sources'];
  children?: ComponentChildren;
}

/** A sentence that leads to its place in its source. */
export const QuoteButton = ({ quote, sources, children = quote.text }: Props) => (
  <button type="button" class="quote" dir="auto" aria-current={isChosen(quote)} onClick={() => choose(quote)}>
    <span class="said">{children}</span> <Chip id={quote.document} sources={sources} />
  </button>
);
