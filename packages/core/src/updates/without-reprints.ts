import type { Sentence, Source } from '../analyze.js';

const blankLine = /\n\s*\n|\u2029/;

/** A document's sentences, grouped between blank lines. */
function paragraphsOf({ document, sentences }: Source): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  let previous: Sentence | undefined;
  for (const sentence of sentences) {
    const parted =
      previous?.passage !== sentence.passage &&
      blankLine.test(document.text.slice(previous?.end, sentence.start));
    if (!previous || parted) paragraphs.push([]);
    paragraphs.at(-1)!.push(sentence);
    previous = sentence;
  }
  return paragraphs;
}

const textOf = (paragraph: Sentence[]) => paragraph.map(({ text }) => text).join(' ');

/** The sentences that are not reprinted word for word. Paragraphs count too, since a new wrap can move a sentence's end. */
export function withoutReprints(documents: Source[], known: Source[]): Sentence[] {
  const texts = new Set<string>();
  for (const paragraph of known.flatMap(paragraphsOf)) {
    if (paragraph.length > 1) texts.add(textOf(paragraph));
    for (const { text } of paragraph) texts.add(text);
  }
  return documents
    .flatMap(paragraphsOf)
    .flatMap((paragraph) =>
      texts.has(textOf(paragraph)) ? [] : paragraph.filter(({ text }) => !texts.has(text)),
    );
}
