import { DomUtils, parseDocument } from 'htmlparser2';

type Node = Parameters<typeof DomUtils.getElementsByTagName>[1];

const squeeze = (text: string) => text.trim().replace(/\s+/g, ' ');
const tags = (name: string, node: Node) => DomUtils.getElementsByTagName(name, node);
const textOf = (name: string, node: Node) => squeeze(DomUtils.textContent(tags(name, node)));

/** A model summary, a sentence a line. Some years have them as pages, with each sentence in a link. */
export function parseModel(source: string): string {
  const links = tags('a', parseDocument(source)).filter(({ attribs }) => 'id' in attribs);
  const lines = links.length > 0 ? links.map((link) => DomUtils.textContent(link)) : source.split(/[\r\n]/);
  return lines.map(squeeze).filter(Boolean).join('\n');
}

/** The labels of a pyramid's contributors. */
export const parsePyramid = (source: string): string[] =>
  tags('contributor', parseDocument(source, { xmlMode: true })).flatMap(({ attribs }) => attribs.label ?? []);

/** Each topic's number and query. DUC has `<num>` and `<narr>`; TAC has an `id` and `<narrative>`. */
export const parseTopics = (source: string): [topic: string, query: string][] =>
  tags('topic', parseDocument(source, { xmlMode: true, lowerCaseTags: true })).map((topic) => [
    (topic.attribs.id ?? textOf('num', topic)).toUpperCase().replace(/[A-Z]$/, ''),
    ['title', 'narr', 'narrative']
      .map((name) => textOf(name, topic))
      .filter(Boolean)
      .join('. '),
  ]);
