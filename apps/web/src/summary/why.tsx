import type { Reason } from '@infodist/core';
import { Button } from '../parts/button.js';
import { methodNotes } from '../state/method-notes.js';
import { chosen, method } from '../state/view.js';

function close() {
  const place =
    document.querySelector<HTMLElement>('.quote[aria-current=true]') ?? document.querySelector('h1');
  place?.focus({ preventScroll: true });
  place?.scrollIntoView({ block: 'nearest' });
  chosen.value = undefined;
}

/** On a narrow screen, leads back from a quote that has no reason to show: a change's, or the timeline's. */
export const WayBack = () => (
  <div class="why way-back">
    <Button look="link" onClick={close}>
      Back to the summary
    </Button>
  </div>
);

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
