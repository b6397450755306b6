import type { Document } from '@infodist/core';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Windowed } from '../parts/windowed.js';
import { chosen } from '../state/view.js';
import type { Shade } from '../worker/questions.js';
import { type Piece, paragraphsOf } from './paragraphs-of.js';

interface Props {
  document: Document;
  shades: Shade[];
  /** Where the summary's sentences start. */
  quoted: Set<number>;
}

const characters = 8000;
/** The novelty that each shade exceeds. Few sentences of real news are below 0.6, so the steps are uneven. */
const steps = [0, 0.7, 0.85];

export function SourceText({ document: { id, text }, shades, quoted }: Props) {
  const quote = chosen.value?.document === id ? chosen.value : undefined;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const mark = quote && body.current?.querySelector('mark');
    // Beside the summary only the pile scrolls, so that the chosen sentence stays under the pointer.
    const pile = mark?.closest('.pile');
    if (!mark || !pile) return;
    if (pile.scrollHeight <= pile.clientHeight) return mark.scrollIntoView({ block: 'center' });
    const offset = mark.getBoundingClientRect().top - pile.getBoundingClientRect().top;
    pile.scrollBy({ top: offset - pile.clientHeight / 3 });
  }, [quote]);

  const show = ({ start, end, span }: Piece) => {
    const words = text.slice(start, end);
    if (!span) return words;
    if (span.start === quote?.start) return <mark tabIndex={-1}>{words}</mark>;
    const shade = steps.filter((step) => (span.novelty ?? 0) > step).length;
    return (
      <span
        data-shade={shade}
        title={shade === 0 ? 'Known' : undefined}
        class={quoted.has(span.start) ? 'quoted' : undefined}
      >
        {words}
      </span>
    );
  };
  const apart = ({ start, end }: Shade) => !quote || end <= quote.start || start >= quote.end;
  return (
    <div class="prose" ref={body}>
      <Windowed total={text.length} step={characters} focus={quote?.start} noun="text">
        {(from, to) => {
          const spans = shades.filter((shade) => shade.end > from && shade.start < to && apart(shade));
          return paragraphsOf(text, quote ? [...spans, quote] : spans, from, to).map((pieces) => (
            <p key={pieces[0]!.start} dir="auto">
              {pieces.map(show)}
            </p>
          ));
        }}
      </Windowed>
    </div>
  );
}
