import { type Sentence, stage } from '../analyze.js';
import { fingerprint } from './fingerprint.js';
import { templatesOf } from './templates.js';

/**
 * The independent reports among the documents, each as its distinct sentences without junk. A document
 * is a copy of an earlier report if most of its sentences begin and end as that report's do, which a light
 * edit does not hide. A copy adds to its report only the sentences that the report lacks.
 */
export const reportsOf = stage((analysis): Sentence[][] => {
  const templates = templatesOf(analysis);
  const reports: Map<string, Sentence>[] = [];
  const firstSeenIn = new Map<number, Map<string, Sentence>>();

  for (const source of analysis.documents) {
    const sentences = source.sentences.filter(({ kind, text }) => kind !== 'junk' && !templates.has(text));
    if (sentences.length === 0) continue;
    const prints = sentences.flatMap(({ words }) => [
      fingerprint(words.slice(0, 5)),
      fingerprint(words.slice(-5)),
    ]);
    const votes = new Map<Map<string, Sentence>, number>();
    for (const print of prints) {
      const earlier = firstSeenIn.get(print);
      if (earlier) votes.set(earlier, (votes.get(earlier) ?? 0) + 1);
    }

    const original = [...votes].find(([, count]) => 2 * count > prints.length)?.[0];
    const report = original ?? new Map<string, Sentence>();
    if (!original) reports.push(report);
    for (const print of prints) if (!firstSeenIn.has(print)) firstSeenIn.set(print, report);
    for (const sentence of sentences) if (!report.has(sentence.text)) report.set(sentence.text, sentence);
  }
  return reports.map((report) => [...report.values()]);
});
