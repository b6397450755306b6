import { checkDocuments, isDate } from '../check-documents.js';
import { InputError, shown } from '../errors.js';
import type { Change, Quote } from '../types.js';
import { emptyStory, type Run, type Story } from './story.js';

const isText = (value: unknown) => typeof value === 'string';
const isListOf = <Item>(list: Item[], isItem: (item: Item) => boolean) =>
  Array.isArray(list) && list.every((item) => item != null && isItem(item));

const isQuote = (quote: Quote | undefined) =>
  quote != null &&
  isText(quote.text) &&
  isText(quote.document) &&
  Number.isInteger(quote.start) &&
  Number.isInteger(quote.end) &&
  quote.start >= 0 &&
  quote.start <= quote.end;
const isChange = ({ before, after, from, to }: Change) =>
  isQuote(before) && isQuote(after) && isText(from) && isText(to);
const isRun = ({ time, sentences, changes }: Run) =>
  isDate(time) && isListOf(sentences, isQuote) && isListOf(changes, isChange);

function checkContents({ documents, runs, forgotten }: Story): void {
  checkDocuments({ documents });
  if (!isListOf(documents, ({ seen, read }) => isDate(seen) && typeof read === 'boolean')) {
    throw new InputError('each of documents must say when it was seen, and whether it was read');
  }
  if (!isListOf(runs, isRun)) throw new InputError('each of runs must have a time, sentences and changes');
  if (!isListOf(forgotten, isText)) throw new InputError('forgotten must be an array of strings');
}

/** Reads a story file. The error for a damaged, foreign or newer file says which it is. */
export function parseStory(text: string): Story {
  const { format, version } = emptyStory();
  const foreign = new InputError(`not a story file: it must be JSON with "format": "${format}"`);
  const damaged = (fault: string) => new InputError(`the story file is damaged: ${fault}`);

  let story: Story | null;
  try {
    story = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.trim() === '') throw damaged('it is empty');
    throw text.includes(`"${format}"`) ? damaged('it is cut short, or is not valid JSON') : foreign;
  }
  if (story?.format !== format) throw foreign;
  if (Number.isInteger(story.version) && story.version > version) {
    throw new InputError(
      `the story file is newer than this infodist: it has version ${story.version}, and this reads version ${version}; upgrade infodist`,
    );
  }
  if (story.version !== version) throw damaged(`version must be ${version}; got ${shown(story.version)}`);
  try {
    checkContents(story);
  } catch (error) {
    throw damaged((error as InputError).message);
  }
  return story;
}

/** The text of a story file. */
export const serializeStory = (story: Story): string => `${JSON.stringify(story, null, 2)}\n`;
