import type { Story } from '@infodist/core';
import { Sources } from '../sources/sources.js';
import { about } from '../state/engine.js';
import { allRead } from '../state/unread.js';
import { useWork } from '../state/use-work.js';
import { choice, chosen, isChosen } from '../state/view.js';
import { Digest } from './digest.js';
import { Idle } from './idle.js';
import { WayBack } from './why.js';

const summarize = (story: Story, wanted: typeof choice.value) =>
  allRead(story) ? undefined : about(story).summarize(wanted);

export function SummaryView({ story }: { story: Story }) {
  const work = useWork(summarize, story, choice.value);
  const quoted = work.value?.summary.sentences ?? [];
  return (
    <div class="desk">
      <section class="digest" aria-label="Summary">
        {allRead(story) ? <Idle story={story} /> : <Digest story={story} work={work} />}
        {chosen.value && !quoted.some(isChosen) && <WayBack />}
      </section>
      <Sources story={story} quoted={quoted} />
    </div>
  );
}
