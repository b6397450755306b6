import { InputError } from '@infodist/core';
import { groupBy } from '../../group-by.js';
import { splitId } from '../split-id.js';
import type { ClusterFile, Listing } from './list-files.js';

const clustersOf = (files: readonly ClusterFile[]) => new Set(files.map(({ cluster }) => cluster));

/** The files of the one folder that serves the most clusters; of equals, the first by name. */
function fullestFolder<File extends ClusterFile>(files: readonly File[]): File[] {
  const folders = [...groupBy(files, ({ folder }) => folder).values()];
  return folders.sort((a, b) => clustersOf(b).size - clustersOf(a).size)[0] ?? [];
}

/** From 2006 on, a topic's number starts with its year. Before that, only a folder's name tells. */
const yearOf = ({ cluster, folder }: ClusterFile) =>
  /^D([01]\d)\d\d\b/.exec(cluster)?.[1] ?? /duc[ _-]?20(\d\d)/i.exec(folder)?.[1];

/** The tasks that are reported on, first to last: update summaries, TDT events (task 2 of 2003 and 2004), any. */
const tasks: ((file: ClusterFile) => boolean)[] = [
  ({ cluster }) => splitId(cluster).part !== undefined,
  ({ cluster }) => /^D3\d{4}$/.test(cluster),
  () => true,
];

/** A year's folder holds several tasks. Keeps the files of one, and says which documents are left out. */
export function chooseTask(all: Listing, root: string): Listing & { notes: string[] } {
  if (all.documents.length === 0) {
    throw new InputError(
      `${root}: holds no DUC or TAC documents, such as D0601A/APW19990707.0181; give the folder of one year, or a cluster file`,
    );
  }
  const modelled = clustersOf(all.models);
  const usable = all.documents.filter(({ cluster }) => modelled.has(cluster));
  if (usable.length === 0) {
    throw new InputError(
      `${root}: holds no model summaries of its documents, such as ${all.documents[0]!.cluster}.M.100.A.B; give a folder that holds both`,
    );
  }
  const years = [...groupBy(usable, yearOf).values()].map((files) => files[0]!.folder || '.');
  if (years.length > 1) {
    throw new InputError(`${root}: holds several years (${years.join(', ')}); give the folder of one`);
  }

  const task = tasks.find((holds) => usable.some(holds))!;
  const { folder } = fullestFolder(usable.filter(task))[0]!;
  const isChosen = (file: ClusterFile) => file.folder === folder && task(file);
  const documents = all.documents.filter(isChosen);
  const clusters = clustersOf(documents);
  const ofTask = ({ cluster }: ClusterFile) => clusters.has(cluster);
  const others = groupBy(all.documents, (file) => (isChosen(file) ? undefined : file.folder || '.'));
  return {
    documents,
    models: fullestFolder(all.models.filter(ofTask)),
    pyramids: fullestFolder(all.pyramids.filter(ofTask)),
    topics: all.topics,
    notes: [...others].map(([name, files]) => {
      const { size } = clustersOf(files);
      return `Passed over ${size} other cluster${size === 1 ? '' : 's'} in ${name}: one task is read.`;
    }),
  };
}
