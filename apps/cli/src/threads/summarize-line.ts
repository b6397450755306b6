import { type Choice, defaults, type Input, queryMethods, summarize } from '@infodist/core';
import { decodeText } from '@infodist/readers';
import { messageOf } from '../errors.js';
import type { Line } from '../input/read-lines.js';
import { budgetOf } from '../options/choice-of.js';
import type { ChoiceFlags } from '../options/choice-options.js';
import { toJson } from '../output/print.js';
import { textsOf, withText } from '../output/with-text.js';

type Cluster = Input & ChoiceFlags & { id?: unknown };

/** What the flags say, which overrides what a line says. */
export type Settings = Choice & Pick<Input, 'language' | 'background'> & { withText?: boolean };

function parseCluster(text: string, place: string): Cluster {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new Error(`${place}: is not valid JSON; each line must be one whole cluster`);
  }
}

async function summarizeCluster(cluster: Cluster, settings: Settings) {
  const { documents } = cluster;
  const known = cluster.known ?? [];
  const method = settings.method ?? cluster.method ?? defaults.method;
  const summary = await summarize({
    ...settings,
    documents,
    known,
    method,
    language: settings.language ?? cluster.language,
    budget: settings.budget ?? budgetOf(cluster),
    query: settings.query ?? (queryMethods.includes(method) ? cluster.query : undefined),
  });
  return settings.withText ? withText(summary, textsOf([...documents, ...known])) : summary;
}

/** Answers a line of a cluster file with a line of JSON; a blank line has no answer. */
export const lineSummarizer =
  (settings: Settings) =>
  async ({ number, bytes, encoding }: Line): Promise<{ json: string; failed: boolean } | undefined> => {
    const place = `line ${number}`;
    let id: string | number | null = null;
    try {
      const text = decodeText(bytes, { name: place, encoding });
      if (!/\S/.test(text)) return undefined;
      const cluster = parseCluster(text, place);
      if (typeof cluster.id !== 'string' && typeof cluster.id !== 'number') {
        throw new Error(`${place}: must be an object with an "id" and "documents"`);
      }
      id = cluster.id;
      return { json: toJson({ id, ...(await summarizeCluster(cluster, settings)) }, 0), failed: false };
    } catch (error) {
      return { json: toJson({ id, error: messageOf(error) }, 0), failed: true };
    }
  };
