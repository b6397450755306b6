import { signal } from '@preact/signals';
import { CompareView } from '../compare/compare-view.js';
import { MapView } from '../map/map-view.js';
import { shown } from '../state/stories.js';
import { SummaryView } from '../summary/summary-view.js';
import { TimelineView } from '../timeline/timeline-view.js';
import { DropZones } from './drop-zones.js';
import { FileProblems } from './file-problems.js';
import { Notice } from './notice.js';
import { StoryBar } from './story-bar.js';
import { ThemeButton } from './theme-button.js';
import { Troubles } from './troubles.js';

const views = [
  { name: 'Summary', hash: '#summary', View: SummaryView },
  { name: 'Compare', hash: '#compare', View: CompareView },
  { name: 'Map', hash: '#map', View: MapView },
  { name: 'Timeline', hash: '#timeline', View: TimelineView },
];

const hash = signal(location.hash);
addEventListener('hashchange', () => {
  hash.value = location.hash;
});

export function App() {
  const current = views.find((view) => view.hash === hash.value) ?? views[0]!;
  const { key, story } = shown.value;
  return (
    <>
      <header>
        <div class="masthead">
          <p class="wordmark">
            <b>infodist</b> <span>only what is new</span>
          </p>
          <nav class="tabs" aria-label="Views">
            {views.map((view) => (
              <a key={view.hash} href={view.hash} aria-current={view === current ? 'page' : undefined}>
                {view.name}
              </a>
            ))}
          </nav>
          <ThemeButton />
        </div>
        <StoryBar />
      </header>
      <main>
        <Troubles />
        <FileProblems />
        {story.value ? <current.View key={key} story={story.value} /> : <p class="aside page">Reading…</p>}
        <Notice />
        <DropZones />
      </main>
    </>
  );
}
