import * as core from '@infodist/core';
import { unreadOf } from '../state/unread.js';

function lazy<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** The costly work on a story, each part done once, when a question first needs it. */
function study(story: core.Story) {
  const documents = unreadOf(story);
  const unread = lazy(() => core.analyze({ documents, known: core.knownDocuments(story, documents) }));
  const all = lazy(() => core.analyze({ documents: story.documents }));
  const shades = lazy(async () => {
    const byDocument = new Map(documents.map(({ id }) => [id, [] as Shade[]]));
    for (const { document, start, end, novelty } of core.novelty(await unread())) {
      byDocument.get(document)!.push({ start, end, novelty });
    }
    return byDocument;
  });
  return { story, unread, all, shades };
}

export type Shade = Pick<core.Novelty, 'start' | 'end' | 'novelty'>;
export type Result = Awaited<ReturnType<typeof summarize>>;
export type Scope = 'all' | 'unread';

let current = study(core.emptyStory());

/** Sets the story that the other questions are about. */
export function open(story: core.Story): void {
  current = study(story);
}

type Choice = core.Choice & { method: core.Method };

async function select({ query, ...choice }: Choice) {
  const asked = core.queryMethods.includes(choice.method) && query?.trim();
  return core.select(await current.unread(), { ...choice, ...(asked && { query: asked }) });
}

/** A change may cite the excerpt that is known of a half-read document. Once recorded, it cites the document. */
function inStory(summary: core.Summary, story: core.Story): core.Summary {
  const ids = new Set(story.documents.map(({ id }) => id));
  if (summary.sentences.length === 0 || summary.sources.every(({ id }) => ids.has(id))) return summary;
  const recorded = core.markRead(story, unreadOf(story), summary, { time: new Date().toISOString() });
  const { changes, sources } = core.timeline(recorded).at(-1)!;
  return { ...summary, changes, sources };
}

export async function summarize(choice: Choice) {
  const { story } = current;
  const summary = inStory(await select(choice), story);
  return { summary, markdown: core.toMarkdown(summary), note: core.outline(summary).note };
}

/** The first run also loads the method's code and tables, so the second is timed. */
export async function timeSummary(choice: Choice) {
  await select(choice);
  const start = performance.now();
  const summary = await select(choice);
  return { summary, milliseconds: performance.now() - start };
}

export const shades = async (id: string): Promise<Shade[]> => (await current.shades()).get(id) ?? [];

export const distances = async (scope: Scope, options: core.DistanceOptions) =>
  core.distances(await current[scope](), options);

export const phrases = async (scope: Scope, count: number) =>
  (await core.phrases(await current[scope]())).slice(0, count);

export const timeline = () => core.timeline(current.story);

export const rouge = async (candidate: string, reference: string) =>
  (await import('@infodist/rouge')).rouge(candidate, [reference], { stem: true });
