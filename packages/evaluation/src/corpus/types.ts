import type { Document } from '@infodist/core';

/** Documents to summarize, and the summaries that people wrote of them. */
export interface Cluster {
  /** An ending of `-A`, `-B` or `-C` marks one of a topic's clusters, as in `D0703-B`. */
  id: string;
  documents: Document[];
  known: Document[];
  /** One sentence a line. */
  references: string[];
  /** The length of a summary. */
  words: number;
  /** A BCP 47 tag. Default: detected from the documents. */
  language?: string;
  query?: string;
  /** The contributors of a pyramid's content units. */
  contributors?: string[];
}

export interface Corpus {
  name: string;
  clusters: Cluster[];
  /** What a folder holds that was passed over. */
  notes: string[];
}
