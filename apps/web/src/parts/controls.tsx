import type { Method } from '@infodist/core';
import { engine } from '../state/engine.js';
import { methodNotes, methods } from '../state/method-notes.js';
import { useWork } from '../state/use-work.js';
import { method, query, words } from '../state/view.js';

const mostWords = 500;

const queryMethods = async () => await engine.queryMethods;

/** Length and query and, unless every method is on show, the method. */
export function Controls({ allMethods = false }) {
  const askable = useWork(queryMethods).value;
  const asks = allMethods || (askable?.includes(method.value) ?? true);
  return (
    <div class="controls">
      <label>
        <span>
          Length <b aria-hidden="true">{words.value} words</b>
        </span>
        <input
          type="range"
          min={10}
          max={mostWords}
          step={5}
          value={words.value}
          aria-valuetext={`${words.value} words`}
          onInput={(event) => (words.value = event.currentTarget.valueAsNumber)}
        />
      </label>
      {!allMethods && (
        <label>
          <span>Method</span>
          <select
            value={method.value}
            title={methodNotes[method.value]}
            onChange={(event) => (method.value = event.currentTarget.value as Method)}
          >
            {methods.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        <span>Query</span>
        <input
          type="search"
          dir="auto"
          disabled={!asks}
          placeholder={asks && !allMethods ? 'Any topic' : `For ${askable?.join(', ') ?? '…'}`}
          value={asks ? query.value : ''}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
      </label>
    </div>
  );
}
