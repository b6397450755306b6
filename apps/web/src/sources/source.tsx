import type { Quote, Story, StoryDocument } from '@infodist/core';
import { Button } from '../parts/button.js';
import { moved, removed } from '../state/edits.js';
import { about } from '../state/engine.js';
import { editStory } from '../state/stories.js';
import { useWork } from '../state/use-work.js';
import { piles } from '../state/view.js';
import { day, shortName } from '../state/wording.js';
import { SourceText } from './source-text.js';

interface Props {
  story: Story;
  document: StoryDocument;
  /** The summary's sentences. */
  quoted: Quote[];
}

const shadesOf = (story: Story, { id, read }: StoryDocument) => (read ? [] : about(story).shades(id));

export function Source({ story, document, quoted }: Props) {
  const { id, title, date, url, read } = document;
  const shades = useWork(shadesOf, story, document);
  const name = title ?? shortName(document);
  const other = piles[read ? 'new' : 'read'];
  const inTimeline = story.runs.some(({ sentences }) => sentences.some((quote) => quote.document === id));
  const effect = inTimeline ? ' Its sentences have left the timeline.' : '';
  const move = () =>
    editStory((current) => moved(current, id, !read), `Moved to “${other}”.${read ? effect : ''}`);
  const remove = () => editStory((current) => removed(current, id), `Removed “${name}”.${effect}`);
  return (
    <article class="source" aria-label={name}>
      <h2 dir="auto">
        {url && /^https?:\/\//i.test(url) ? (
          <a href={url} target="_blank" rel="noreferrer">
            {name}
          </a>
        ) : (
          name
        )}
      </h2>
      <div class="byline">
        <span>
          <bdi>{id}</bdi>
          {date && ` · ${day(date)}`}
        </span>
        <span class="row">
          <Button look="link" onClick={move}>
            Move to {other}
          </Button>
          <Button look="link" onClick={remove}>
            Remove
          </Button>
        </span>
      </div>
      <SourceText
        document={document}
        shades={(!shades.pending && shades.value) || []}
        quoted={new Set(quoted.filter((quote) => quote.document === id).map(({ start }) => start))}
      />
    </article>
  );
}
