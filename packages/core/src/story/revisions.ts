import { splitSentences } from '@infodist/elements';
import type { Document } from '../types.js';
import { laterId } from './ids.js';
import type { Story } from './story.js';

/** A sentence's new wording is sought this many changed sentences to either side, which keeps the work linear. */
const reach = 10;

/** Whether two sentences are alike but for one stretch, of at most half their length. */
function isEditOf(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return 2 * (start + end) >= Math.max(a.length, b.length);
}

/** The sentences of `text` that stand in place of a like one in `other`, and whether the two share any. */
export function revised(text: string, other: string): { sentences: Set<string>; related: boolean } {
  const [ours, theirs] = [text, other].map((one) => new Set(splitSentences(one).map(({ text }) => text)));
  const own = [...ours!].filter((sentence) => !theirs!.has(sentence));
  const others = [...theirs!].filter((sentence) => !ours!.has(sentence));
  const hasTwin = (sentence: string, at: number) =>
    others.slice(Math.max(0, at - reach), at + reach).some((twin) => isEditOf(sentence, twin));
  return { sentences: new Set(own.filter(hasTwin)), related: own.length < ours!.size };
}

/** A document with some sentences blanked, so that offsets hold. */
function without(document: Document, sentences: ReadonlySet<string>): Document {
  let text = '';
  for (const sentence of splitSentences(document.text)) {
    if (!sentences.has(sentence.text)) continue;
    text = (text + document.text.slice(text.length, sentence.start)).padEnd(sentence.end, '\u2029');
  }
  return { ...document, text: text + document.text.slice(text.length) };
}

/**
 * Takes from the earlier texts of files what an edit has just brought back, as in "down", "up", "down": that is news.
 * @param origins the story's id for each of `earlier` that goes by another
 */
export function withoutRestored(
  earlier: Document[],
  story: Story,
  edited: readonly Document[],
  origins?: Map<string, string>,
): Document[] {
  const previous = new Map(story.documents.map(({ id, text }) => [laterId(id), text]));
  const revisions = new Map<string | undefined, Set<string>>();
  for (const { id, text } of edited)
    if (previous.has(id)) revisions.set(id, revised(text, previous.get(id)!).sentences);
  return earlier.map((document) => {
    const sentences = revisions.get(laterId(origins?.get(document.id) ?? document.id));
    return sentences?.size ? without(document, sentences) : document;
  });
}

/** Takes from the earlier texts of files what an edit has since put right. A file that was overwritten whole keeps all. */
export function withoutCorrected(earlier: Document[], story: Story): Document[] {
  const texts = new Map<string | undefined, string>(story.documents.map(({ id, text }) => [id, text]));
  return earlier.map((document) => {
    const edited = texts.get(laterId(document.id));
    const revision = edited === undefined ? undefined : revised(document.text, edited);
    return revision?.related ? without(document, revision.sentences) : document;
  });
}
