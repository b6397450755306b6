import type { Story } from '@infodist/core';
import { engine } from './engine.js';

const texts = import.meta.glob<string>('./day-*/*.txt', {
  base: '../../../../examples/ferry',
  query: '?raw',
  import: 'default',
  eager: true,
});

const files = Object.entries(texts).map(([path, text]) => new File([text], path.slice('./'.length)));
const filesOf = (day: number) => files.filter(({ name }) => name.startsWith(`day-${day}/`));

/** The day after the latest that the story holds, if the example goes on. */
export function nextDay({ documents }: Story): number | undefined {
  const day = 1 + Math.max(0, ...documents.map(({ id }) => Number(/\d+/.exec(id))));
  return filesOf(day).length > 0 ? day : undefined;
}

export async function withDay(story: Story, day: number): Promise<Story> {
  const readings = await Promise.all(filesOf(day).map((file) => engine.readFile(file)));
  const documents = readings.map((reading) => reading.documents);
  return (await engine.addFiles(story, documents, false, new Date().toISOString())).story;
}

/** Day 1 read on the day, and day 2 new. */
export async function exampleStory(): Promise<Story> {
  const first = await withDay(await engine.emptyStory(), 1);
  return withDay(await engine.catchUp(first, first.documents[0]!.date!), 2);
}
