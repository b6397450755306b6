import { count, group, oneOf, option } from './option.js';

const summaryFormats = ['text', 'markdown', 'json', 'html'] as const;

export interface OutputFlags {
  format?: (typeof summaryFormats)[number];
  explain?: boolean;
  bare?: boolean;
  withText?: boolean;
}

const formatOption = (formats: readonly string[]) =>
  option('-f, --format <format>', `${formats.join(', ')} (default: text)`, oneOf(formats)).helpGroup(
    'Output:',
  );

export const textOrJson = formatOption(['text', 'json']);

export const withText = option(
  '--with-text',
  'in JSON, give each source the text that offsets point into',
).helpGroup('Output:');

export const outputOptions = group('Output:', [
  formatOption(summaryFormats),
  option('--explain', 'say why salience chose each sentence'),
  option('--bare', 'in text, print the sentences alone, one a line').conflicts('explain'),
  withText,
]);

export const jobs = option('-j, --jobs <n>', 'threads to work on (default: all cores)', count);
