import type { Summary } from '@infodist/core';
import { day, shortName } from '../state/wording.js';

export function Chip({ id, sources }: { id: string; sources: Summary['sources'] }) {
  const source = sources.find((candidate) => candidate.id === id) ?? { id };
  return (
    <span class="chip" title={source.title ?? id} dir="ltr">
      <bdi>{shortName(source)}</bdi> {source.date && <span>{day(source.date, 'short')}</span>}
    </span>
  );
}
