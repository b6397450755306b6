import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Document } from '@infodist/core';
import { readDocuments } from '@infodist/readers';
import { groupBy } from '../../group-by.js';
import { splitId } from '../split-id.js';
import type { Cluster, Corpus } from '../types.js';
import { chooseTask } from './choose-task.js';
import { type ClusterFile, listFiles } from './list-files.js';
import { parseModel, parsePyramid, parseTopics } from './markup.js';

async function readNewswire(path: string): Promise<Document[]> {
  const documents = await readDocuments(await readFile(path), { name: path, format: 'sgml' });
  return documents.map((document) => ({ ...document, id: basename(document.id) }));
}

/** The sort is stable, so the documents of one day stay in the order of their names. */
const byDate = (a: Document, b: Document) => (a.date ?? '').localeCompare(b.date ?? '', 'en');

/** The clusters of one task in a DUC or TAC folder. B is given A as known, and C is given both. */
export async function readNistFolder(root: string): Promise<Omit<Corpus, 'name'>> {
  const { documents, models, pyramids, topics, notes } = chooseTask(await listFiles(root), root);
  // Not strictly: one of NIST's models has a byte that is not UTF-8, which ROUGE takes for punctuation.
  const read = (path: string) => readFile(join(root, path), 'utf8');
  const readAll = (files: ClusterFile[]) => Promise.all(files.map(({ path }) => read(path)));
  const queries = new Map((await Promise.all(topics.map(read))).flatMap(parseTopics));

  const clusters: Cluster[] = [];
  for (const [id, files] of groupBy(documents, ({ cluster }) => cluster)) {
    const isOwn = ({ cluster }: ClusterFile) => cluster === id;
    const { topic } = splitId(id);
    // Some years have models of several lengths. The longest are the reported ones.
    const ownModels = models.filter(isOwn);
    const words = Math.max(...(ownModels.length > 0 ? ownModels : models).map(({ words }) => words));
    const contributors = (await readAll(pyramids.filter(isOwn))).flatMap(parsePyramid);
    const texts = await Promise.all(files.map(({ path }) => readNewswire(join(root, path))));
    clusters.push({
      id,
      language: 'en',
      words,
      ...(queries.has(topic) && { query: queries.get(topic) }),
      documents: texts.flat().sort(byDate),
      known: clusters.flatMap((earlier) => (splitId(earlier.id).topic === topic ? earlier.documents : [])),
      references: (await readAll(ownModels.filter((model) => model.words === words))).map(parseModel),
      ...(contributors.length > 0 && { contributors }),
    });
  }
  return { clusters, notes };
}
