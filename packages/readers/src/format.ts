const endings = {
  text: ['txt'],
  markdown: ['md', 'markdown', 'mdown', 'mkd'],
  html: ['html', 'htm', 'xhtml'],
  pdf: ['pdf'],
  docx: ['docx'],
  rss: ['rss', 'rdf', 'xml'],
  atom: ['atom'],
  json: ['json'],
  jsonl: ['jsonl', 'ndjson'],
  csv: ['csv'],
  tsv: ['tsv', 'tab'],
  sgml: ['sgml', 'sgm'],
};

export type Format = keyof typeof endings;

export const formats = Object.keys(endings) as readonly Format[];

export function formatOf(name: string): Format {
  const lowerCase = name.toLowerCase();
  return formats.find((format) => endings[format].some((end) => lowerCase.endsWith(`.${end}`))) ?? 'text';
}
