import type { Option } from 'commander';
import {
  level,
  methodOptions,
  methods,
  phi,
  phraseOptions,
  summaryOptions,
} from '../options/choice-options.js';
import { background, encoding, fileOptions, known, language } from '../options/input-options.js';
import { count, group, listOf, oneOf, option, upTo } from '../options/option.js';
import { jobs, outputOptions, textOrJson, withText } from '../options/output-options.js';

interface Definition {
  usage: string;
  description: string;
  options: Option[];
  examples: string[];
  /** A command's code, and the packages behind it, load only when it runs. */
  load(): Promise<(...argumentsThenFlags: never[]) => Promise<void>>;
}

export const commands: Definition[] = [
  {
    usage: 'summarize [paths...]',
    description: 'summarize files, folders or standard input',
    options: [...summaryOptions, known, ...fileOptions, background, ...outputOptions, ...methodOptions],
    examples: [
      'infodist summarize reports/ --words 60',
      'infodist summarize today/ --known yesterday/',
      'infodist summarize reviews.csv --query battery --format html > report.html',
      'cat report.txt | infodist summarize --sentences 3 --bare',
    ],
    load: async () => (await import('./summarize.js')).summarize,
  },
  {
    usage: 'follow <story.json> [paths...]',
    description: 'say what is new since last time, then remember it',
    options: [
      ...group('Story:', [
        option('-n, --dry-run', 'remember nothing'),
        option(
          '--remember <what>',
          'all, or summary to let what did not fit come up later (default: all)',
          oneOf(['all', 'summary']),
        ),
        option('--forget-before <date>', 'drop documents from before a date such as 2026-03-02'),
        option('--exit-code', 'end with status 3 if nothing is new'),
      ]),
      ...summaryOptions,
      ...fileOptions,
      background,
      ...outputOptions,
      ...methodOptions,
    ],
    examples: [
      'infodist follow story.json inbox/',
      'infodist follow story.json          # the story so far',
      'infodist follow story.json inbox/ --exit-code > news.txt && cat news.txt',
    ],
    load: async () => (await import('./follow.js')).follow,
  },
  {
    usage: 'batch <clusters.jsonl>',
    description: 'read a cluster a line, and write a JSON summary a line',
    options: [jobs, ...summaryOptions, encoding, language, background, withText, ...methodOptions],
    examples: [
      'infodist batch clusters.jsonl > summaries.jsonl',
      `echo '{"id":"a","documents":[{"id":"1","text":"It sank."}]}' | infodist batch -`,
    ],
    load: async () => (await import('./batch.js')).batch,
  },
  {
    usage: 'phrases [paths...]',
    description: 'list the interesting phrases',
    options: [
      option('--top <n>', 'list only this many (default: all)', count),
      known,
      ...fileOptions,
      background,
      textOrJson,
      ...phraseOptions,
      phi,
      level(),
    ],
    examples: ['infodist phrases reports/ --top 10', 'infodist phrases reports/ --background news.json'],
    load: async () => (await import('./phrases.js')).phrases,
  },
  {
    usage: 'distance [paths...]',
    description: 'measure the information distance between documents',
    options: [
      option(
        '--estimator <name>',
        'coding or compression (default: coding)',
        oneOf(['coding', 'compression']),
      ),
      option('--normalized', 'show distances from 0, alike, to 1, in place of bits'),
      known,
      ...fileOptions,
      background,
      textOrJson,
      level('normalized'),
    ],
    examples: [
      'infodist distance reports/',
      'infodist distance today/ --known yesterday/ --estimator compression',
    ],
    load: async () => (await import('./distance.js')).distance,
  },
  {
    usage: 'background [paths...]',
    description: 'count the words of your own documents, for --background',
    options: fileOptions,
    examples: ['infodist background archive/ > news.json'],
    load: async () => (await import('./background.js')).background,
  },
  {
    usage: 'rouge <candidate> <references...>',
    description: 'score a summary against reference summaries',
    options: [
      option('--metrics <list>', 'such as 1,2,l,w-1.2,su4 (default: 1,2,l)'),
      option('--stem', 'let the forms of an English word match'),
      option('--word-limit <n>', 'keep only the first words of each text', count),
      option(
        '--combine <how>',
        'average or best, over the references (default: average)',
        oneOf(['average', 'best']),
      ),
      option('--jackknife', 'average over each way of leaving out one reference'),
      option('--tokenizer <name>', 'unicode or ascii (default: unicode)', oneOf(['unicode', 'ascii'])),
      encoding,
      textOrJson,
    ],
    examples: [
      'infodist rouge summary.txt first.txt second.txt --stem --metrics 1,2,su4',
      'infodist summarize reports/ --bare | infodist rouge - references/',
    ],
    load: async () => (await import('./rouge.js')).rouge,
  },
  {
    usage: 'evaluate <corpus>',
    description: 'score the methods on a NIST folder or a cluster file',
    options: [
      option(
        '-m, --method <names>',
        'with commas; the rest are tested against the first (default: all)',
        listOf(oneOf([...methods, 'people'])),
      ),
      option('-w, --words <n>', "the length of a summary (default: each cluster's)", count),
      option('--experiments', "rerun the two papers' experiments instead").conflicts([
        'method',
        'words',
        'language',
      ]),
      option('-o, --out <folder>', 'also write JSON and SVG charts there'),
      jobs,
      language,
      textOrJson,
    ],
    examples: [
      'infodist evaluate DUC2007/ --method salience,coding,lexrank',
      'infodist evaluate clusters.jsonl --experiments --out results/',
    ],
    load: async () => (await import('./evaluate.js')).evaluate,
  },
  {
    usage: 'web',
    description: 'serve the web app on 127.0.0.1',
    options: [option('-p, --port <n>', '0 takes any free port (default: 4173)', upTo(65_535))],
    examples: ['infodist web --port 8080'],
    load: async () => (await import('./web.js')).web,
  },
];
