import type { Distances, Story } from '@infodist/core';
import { useState } from 'preact/hooks';
import { Empty } from '../parts/empty.js';
import { Outcome } from '../parts/outcome.js';
import { about } from '../state/engine.js';
import { allRead } from '../state/unread.js';
import { useWork } from '../state/use-work.js';
import type { Scope } from '../worker/questions.js';
import { HeatMap } from './heat-map.js';
import { Phrases } from './phrases.js';

type Estimator = Distances['estimator'];

const measure = async (story: Story, scope: Scope, estimator: Estimator) => ({
  distances: await about(story).distances(scope, { estimator }),
  documents: story.documents,
});

function Chart({ story }: { story: Story }) {
  const [wanted, setScope] = useState<Scope>('all');
  const [estimator, setEstimator] = useState<Estimator>('coding');
  const anyUnread = !allRead(story);
  const scope = anyUnread ? wanted : 'all';
  const work = useWork(measure, story, scope, estimator);
  return (
    <div class="map">
      <div>
        <div class="controls">
          <label>
            <span>Documents</span>
            <select value={scope} onChange={(event) => setScope(event.currentTarget.value as Scope)}>
              <option value="all">All</option>
              {anyUnread && <option value="unread">New, less what you have read</option>}
            </select>
          </label>
          <label>
            <span>Measured by</span>
            <select
              value={estimator}
              onChange={(event) => setEstimator(event.currentTarget.value as Estimator)}
            >
              <option>coding</option>
              <option>compression</option>
            </select>
          </label>
        </div>
        <Outcome of={work}>
          {(value) =>
            value.distances.ids.length > 1 ? (
              <HeatMap {...value} />
            ) : (
              <Empty title="Only one document">
                <p>A distance needs two.</p>
              </Empty>
            )
          }
        </Outcome>
      </div>
      <Phrases story={story} scope={scope} />
    </div>
  );
}

export const MapView = ({ story }: { story: Story }) => (
  <div class="page">
    <h1>Map of the sources</h1>
    <p class="standfirst">
      The information distance between each two documents: 0 if alike, 1 if they share nothing.
    </p>
    {story.documents.length > 0 ? (
      <Chart story={story} />
    ) : (
      <Empty title="Nothing to map">
        <p>
          Add documents in the <a href="#summary">summary</a>.
        </p>
      </Empty>
    )}
  </div>
);
