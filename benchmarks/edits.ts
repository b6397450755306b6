// Does an update find one edited sentence in a reprint of what is known?
// usage: npm run benchmark:edits -- CLUSTERS.jsonl [SEED]
import { readFileSync } from 'node:fs';
import { analyze, type Document, summarize } from '@infodist/core';
import { parkMiller } from './park-miller.js';

type Pick = <Item>(items: Item[]) => Item | undefined;

const [file, seed = '1'] = process.argv.slice(2);
if (!file || !/^\d+$/.test(seed)) {
  console.error('usage: npm run benchmark:edits -- CLUSTERS.jsonl [SEED]');
  process.exit(2);
}

const trialsPerKind = 5;
const budget = { words: 100 };

const next = parkMiller(Number(seed));
const pick: Pick = (items) => items[next() % items.length];

/** Replaces one match of a pattern, chosen at random. */
const replacing = (pattern: RegExp, replace: (found: string) => string) => (text: string) => {
  const match = pick([...text.matchAll(pattern)]);
  return match && text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
};

const otherThan = (words: string) => (found: string) =>
  pick(words.split(' ').filter((word) => word !== found))!;

/** Figures and names are edited in any language; negations and verbs, in English. */
const edits = {
  figure: replacing(/(?<![\p{L}\d.,:])\d+(?=[ ,.]\D|,\d{3})/gu, (found) => {
    const value = Number(found);
    return String(found.length === 4 ? value + pick([1, 2, 3])! : Math.ceil(value * pick([1.5, 2, 3])!) + 1);
  }),
  negation: replacing(/ not(?= )| (?:is|are|was|were|will|would|could)(?= (?!not )[a-z])/g, (found) =>
    found === ' not' ? '' : `${found} not`,
  ),
  name: replacing(/(?<=\p{Ll} )\p{Lu}\p{Ll}{2,}/gu, otherThan('Okafor Lindqvist Varda Menon')),
  verb: replacing(/(?<= )[a-z]{3,}ed(?= )/g, otherThan('rejected approved delayed praised')),
};

/** As another outlet would run it: under its own dateline, and wrapped at another width. */
function reprint({ text, date }: Document): Document {
  const wrap = new RegExp(`(.{1,${pick([60, 72, 80])}})(?: |$)`, 'g');
  const paragraphs = text
    .split(/\n\s*\n/)
    .map((paragraph) => (paragraph.includes('\n') ? paragraph : paragraph.replace(wrap, '$1\n').trimEnd()));
  return { id: 'reprint', text: paragraphs.join('\n\n'), ...(date && { date }) };
}

const squeezed = (text: string) => text.replace(/\s+/g, ' ');
const tally = Object.fromEntries(
  Object.keys(edits).map((kind) => [kind, { edits: 0, shown: 0, changes: 0 }]),
);
const reprints = { reprints: 0, 'nothing-new': 0 };

for (const line of readFileSync(file, 'utf8').split('\n').filter(Boolean)) {
  const { documents: known, language } = JSON.parse(line) as { documents: Document[]; language?: string };
  const update = (document: Document) =>
    summarize({ documents: [reprint(document)], known, language, budget });

  for (const document of known) {
    reprints.reprints++;
    if ((await update(document)).status === 'nothing-new') reprints['nothing-new']++;
  }

  const { sentences } = await analyze({ documents: known, language });
  const texts = new Set(sentences.map(({ text }) => text));
  const quotable = sentences.filter(({ kind, length }) => kind === 'prose' && length <= budget.words);
  for (const [kind, edit] of Object.entries(edits)) {
    const editable = quotable.flatMap((sentence) => {
      const edited = edit(sentence.text);
      return edited && !texts.has(edited) ? { sentence, edited } : [];
    });
    for (let trial = 0; trial < trialsPerKind && editable.length > 0; trial++) {
      const { sentence, edited } = pick(editable)!;
      const { document } = sentence.source;
      const text = document.text.slice(0, sentence.start) + edited + document.text.slice(sentence.end);
      const summary = await update({ ...document, text });
      const counts = tally[kind]!;
      counts.edits++;
      if (squeezed(summary.text).includes(edited)) counts.shown++;
      if (summary.changes?.some(({ after }) => after.text === edited)) counts.changes++;
    }
  }
}

console.table(tally);
console.table([reprints]);
