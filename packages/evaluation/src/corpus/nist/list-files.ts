import { readdir } from 'node:fs/promises';
import { sep } from 'node:path';

/** A file that belongs to one cluster. */
export interface ClusterFile {
  /** From the folder given, with `/` between its parts. */
  path: string;
  /** As the model summaries spell it: `D0703-B`, `D30003`. */
  cluster: string;
  /** The folder that holds all the files of its kind for one task. */
  folder: string;
}

export interface Listing {
  documents: ClusterFile[];
  models: (ClusterFile & { words: number })[];
  pyramids: ClusterFile[];
  topics: string[];
}

// A letter after a topic's number names the assessor who chose it. Only documents and topic files have it.
/** `d30003t/APW19981017.0151`, `D0703A/D0703A-B/XIE19980502.0090`, `D0801A/D0801A-A/AFP_ENG_20050523.0618` */
const document =
  /^(?<folder>.*?)(?:^|\/)(?<topic>D\d{3,5})[A-Z](?:\/\k<topic>[A-Z])?(?<part>-[ABC])?\/(?![._]|D\d{3})(?=[^/]*\d)[^/]+$/i;
/** `D0703-B.M.100.A.C`: topic, multi-document, words, assessor, author. An entrant has a number for an author. */
const model =
  /^(?<folder>.*?)(?:^|\/)(?<topic>D\d{3,5})(?<part>-[ABC])?\.M\.(?<words>\d+)\.[A-Z]\.[A-Z](?:\.html|\.txt)?$/i;
/** `D0601.pyr`, `D0703-B-ACDJ.pyr` */
const pyramid = /^(?<folder>.*?)(?:^|\/)(?<topic>D\d{3,5})(?<part>-[ABC])?(?:-[A-Z]{2,})?\.pyr$/i;
const topics = /(?:^|\/)[^./][^/]*topics[^/]*\.(?:sgml|xml)(?:\.txt)?$/i;

/** Files named like models that are not: their Basic Elements, and their copies among the entrants' summaries. */
const lookalike = /(?:^|\/)(?:BE|BEmodels|BEpeers|peers)\//i;

/** Finds NIST's files by their names, wherever they lie under `root`. */
export async function listFiles(root: string): Promise<Listing> {
  const paths = (await readdir(root, { recursive: true })).map((path) => path.replaceAll(sep, '/')).sort();
  const matching = (pattern: RegExp) =>
    paths.flatMap((path) => {
      const { folder = '', topic, part = '', words } = pattern.exec(path)?.groups ?? {};
      return topic ? { path, folder, cluster: (topic + part).toUpperCase(), words: Number(words) } : [];
    });
  return {
    documents: matching(document),
    models: matching(model).filter(({ path }) => !lookalike.test(path)),
    pyramids: matching(pyramid),
    topics: paths.filter((path) => topics.test(path)),
  };
}
