import type { Reason } from '@infodist/core';
import { Button } from '../parts/button.js';
import { methodNotes } from '../state/method-notes.js';
import { chosen, method } from '../state/view.js';

function close() {
  const quote = document.querySelector<HTMLElement>('.sentences [aria-current=true]');
  quote?.focus({ preventScroll: true });
  quote?.scrollIntoView({ block: 'nearest' });
  chosen.value = undefined;
}

/** What earned the chosen sentence its place. */
export const Why = ({ reason }: { reason: Reason | undefined }) => (
  <div class="why">
    {reason?.elements.length ? (
      <>
        <span>Chosen for</span>
        <ul aria-label="Elements, weightiest first">
          {reason.elements.map(({ text, weight }) => (
            <li key={text} dir="auto" title={`Weight ${weight.toFixed(2)}`}>
              {text}
            </li>
          ))}
        </ul>
        {reason.sources > 1 && <span>{reason.sources} sources say much the same.</span>}
      </>
    ) : (
      <span>
        Chosen by {method.value}. {methodNotes[method.value]}.
      </span>
    )}
    <span class="row">
      <Button look="link" onClick={() => document.querySelector<HTMLElement>('mark')?.focus()}>
        Go to source
      </Button>
      <Button look="link" onClick={close}>
        Close
      </Button>
    </span>
  </div>
);
