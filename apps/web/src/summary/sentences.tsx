import type { Summary } from '@infodist/core';
import { QuoteButton } from '../parts/quote-button.js';
import { isChosen } from '../state/view.js';
import { Why } from './why.js';

export const Sentences = ({ summary, explained }: { summary: Summary; explained?: boolean }) => (
  <ol class="sentences" aria-label="Sentences">
    {summary.sentences.map((quote) => (
      <li key={`${quote.start} ${quote.document}`}>
        <QuoteButton quote={quote} sources={summary.sources} />
        {explained && isChosen(quote) && <Why reason={quote.reason} />}
      </li>
    ))}
  </ol>
);
