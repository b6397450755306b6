import type { Story } from '@infodist/core';
import { signal } from '@preact/signals';
import { Controls } from '../parts/controls.js';
import { Empty } from '../parts/empty.js';
import { methods } from '../state/method-notes.js';
import { allRead } from '../state/unread.js';
import { MethodCard } from './method-card.js';

const reference = signal('');

export const CompareView = ({ story }: { story: Story }) => (
  <div class="page">
    <h1>Compare the methods</h1>
    <p class="standfirst">
      The same documents and length for each. Times are for choosing sentences, with the analysis reused.
    </p>
    {allRead(story) ? (
      <Empty title="Nothing to summarize">
        <p>
          Add documents under “New” in the <a href="#summary">summary</a>.
        </p>
      </Empty>
    ) : (
      <>
        <div class="compare-setup">
          <Controls allMethods />
          <label>
            <span>Reference summary</span>
            <textarea
              dir="auto"
              rows={1}
              placeholder="Paste one to score each method with ROUGE"
              value={reference.value}
              onInput={(event) => (reference.value = event.currentTarget.value)}
            />
          </label>
        </div>
        <div class="cards">
          {methods.map((name) => (
            <MethodCard key={name} story={story} method={name} reference={reference.value.trim()} />
          ))}
        </div>
      </>
    )}
  </div>
);
