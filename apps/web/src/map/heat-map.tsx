import type { Distances, Document } from '@infodist/core';
import { Chip } from '../parts/chip.js';
import { shortName } from '../state/wording.js';
import { HeatPicture } from './heat-picture.js';

/** More documents than this get a picture in place of a table. */
const mostInTable = 16;

const honours = [
  { key: 'typical', name: 'Most typical', meaning: 'Nearest to all the others' },
  { key: 'comprehensive', name: 'Most comprehensive', meaning: 'Leaves least of the others unsaid' },
] as const;

export function HeatMap({ distances, documents }: { distances: Distances; documents: Document[] }) {
  const { ids, normalized, matrix } = distances;
  // Real documents are all far apart, so the colours span only the distances that occur.
  const least = normalized.reduce((low, row, i) => Math.min(low, ...row.toSpliced(i, 1)), 1);
  const heat = (distance: number) => Math.min(1, (1 - distance) / (1 - least || 1));
  const documentOf = (id: string) => documents.find((document) => document.id === id)!;
  const describe = (i: number, k: number) =>
    `${[i, k].map((at) => shortName(documentOf(ids[at]!))).join(' and ')}: ${normalized[i]![k]!.toFixed(2)}`;
  return (
    <>
      {ids.length > mostInTable ? (
        <HeatPicture heats={normalized.map((row) => row.map(heat))} describe={describe} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="heat" aria-label="Distances" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">
                  <span class="unseen">Document</span>
                </th>
                {ids.map((id, k) => (
                  <th key={id} scope="col" title={id}>
                    {k + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ids.map((id, i) => (
                <tr key={id}>
                  <th scope="row">
                    {i + 1} <Chip id={id} sources={documents} />
                    {honours.map(({ key, name }) => distances[key] === id && <b key={key}>{name}</b>)}
                  </th>
                  {normalized[i]!.map((distance, k) => (
                    <td
                      key={ids[k]}
                      class={i === k ? 'self' : undefined}
                      style={{ '--heat': heat(distance) }}
                      title={`${Math.round(matrix[i]![k]!)} bits`}
                    >
                      {i === k ? '0' : distance.toFixed(2)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <p class="scale aside">
        Closest, {least.toFixed(2)} <span /> 1, nothing shared
      </p>
      <dl class="honours">
        {honours.map(({ key, name, meaning }) => (
          <div key={key}>
            <dt class="label">{name}</dt>
            <dd class="title" dir="auto">
              {documentOf(distances[key]).title ?? shortName(documentOf(distances[key]))}
            </dd>
            <dd class="aside">
              {meaning}: document {ids.indexOf(distances[key]) + 1}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
