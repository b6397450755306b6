import type { Change, Document, Quote } from '../types.js';

export interface StoryDocument extends Document {
  /** When it joined the story, in ISO 8601. */
  seen: string;
  /** Whether all of it counts as read. If not, only the sentences that were shown do. */
  read: boolean;
}

/** What one run showed. Its quotes point into the story's documents. */
export interface Run {
  /** ISO 8601. */
  time: string;
  sentences: Quote[];
  changes: Change[];
}

/** What a reader has seen of a story. Plain JSON, which no function here alters. */
export interface Story {
  format: 'infodist-story';
  version: 1;
  documents: StoryDocument[];
  /** The runs that showed something, oldest first. */
  runs: Run[];
  /** Fingerprints of forgotten documents, so that a file which is still in the folder stays old. */
  forgotten: string[];
}

export const emptyStory = (): Story => ({
  format: 'infodist-story',
  version: 1,
  documents: [],
  runs: [],
  forgotten: [],
});
