import type { Document } from '@infodist/core';
import type { Inventor } from './inventor.js';

/** A line of a cluster file. */
export interface Cluster {
  id: string;
  documents: Document[];
  known?: Document[];
  words?: number;
  references?: string[];
}

export interface Row {
  work: string;
  ms: number;
  /** The peak resident memory, on Linux, where the work had a process of its own. */
  megabytes?: number;
  /** What the time is set beside, from the same run. */
  peer?: { name: string; ms: number };
  note?: string;
}

export type Suite = (setting: {
  clusters: Cluster[];
  inventor: Inventor;
  /** For files; it is deleted at the end. */
  folder: string;
}) => AsyncIterable<Row>;
