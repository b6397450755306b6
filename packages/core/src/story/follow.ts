import type { Choice } from '../choice.js';
import { summarize } from '../select.js';
import type { Change, Document, Input, Summary } from '../types.js';
import { admit, bare, unseen } from './admit.js';
import { requote } from './ids.js';
import { readSoFar } from './known-documents.js';
import { checkReading, type Reading, record } from './mark-read.js';
import { withoutCorrected, withoutRestored } from './revisions.js';
import type { Story } from './story.js';

export type FollowRequest = Omit<Input, 'known'> & Choice & Reading;

export interface Followed {
  /** Its quotes point into the documents of `story`. */
  summary: Summary;
  /** The story to keep once the summary has been shown: the very one given, if there was nothing to read. */
  story: Story;
  /** The documents that the story had not seen. */
  added: Document[];
}

const keyOf = ({ before, after }: Change) =>
  JSON.stringify([before.document, before.start, after.document, after.start]);

/** The summary as the story has it: excerpts go by their documents' ids, and no change is told twice. */
function inStory(summary: Summary, story: Story, origins: Map<string, string>): Summary {
  if (!summary.changes) return summary;
  const told = new Set(story.runs.flatMap((run) => run.changes.map(keyOf)));
  const changes = requote(summary, origins).changes.filter((change) => !told.has(keyOf(change)));
  const quotes = [...summary.sentences, ...changes.flatMap(({ before, after }) => [before, after])];
  const quoted = new Set(quotes.map(({ document }) => document));
  const sources = summary.sources
    .map((source) => ({ ...source, id: origins.get(source.id) ?? source.id }))
    .filter(({ id }) => quoted.delete(id));
  return { ...summary, sources, changes };
}

/** Summarizes what `documents` add to a story, along with whatever earlier runs left unread. */
export async function follow(story: Story, request: FollowRequest): Promise<Followed> {
  checkReading(request);
  const added = unseen(story, request.documents);
  const next = admit(story, added, request.time);
  const documents = next.documents.filter(({ read }) => !read).map(bare);
  if (documents.length === 0) {
    return { summary: { status: 'nothing-new', text: '', sentences: [], sources: [] }, story, added };
  }
  const { known, origins } = readSoFar(next, documents);
  const standing = withoutRestored(withoutCorrected(documents, next), next, documents);
  const summary = inStory(await summarize({ ...request, documents: standing, known }), next, origins);
  return { summary, story: record(next, documents, summary, request), added };
}
