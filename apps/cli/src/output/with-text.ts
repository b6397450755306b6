import type { Document, Summary } from '@infodist/core';

export const textsOf = (documents: Document[]) => new Map(documents.map(({ id, text }) => [id, text]));

/** The summary with the text that its offsets point into. */
export const withText = <Shown extends Summary>(summary: Shown, texts: Map<string, string>): Shown => ({
  ...summary,
  sources: summary.sources.map((source) => ({ ...source, text: texts.get(source.id) })),
});
