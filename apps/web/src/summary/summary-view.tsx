import type { Story } from '@infodist/core';
import { Sources } from '../sources/sources.js';
import { about } from '../state/engine.js';
import { useWork } from '../state/use-work.js';
import { choice } from '../state/view.js';
import { Digest } from './digest.js';
import { Idle } from './idle.js';

const summarize = (story: Story, wanted: typeof choice.value) =>
  story.documents.every(({ read }) => read) ? undefined : about(story).summarize(wanted);

export function SummaryView({ story }: { story: Story }) {
  const work = useWork(summarize, story, choice.value);
  const idle = story.documents.every(({ read }) => read);
  return (
    <div class="desk">
      <section class="digest" aria-label="Summary">
        {idle ? <Idle story={story} /> : <Digest story={story} work={work} />}
      </section>
      <Sources story={story} quoted={work.value?.summary.sentences} />
    </div>
  );
}
