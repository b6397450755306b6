import { citationOf, type Fields, foldName } from './fields.js';
import type { Draft } from './types.js';

const fenced = /^\s*(---|\+\+\+)[ \t]*\n(.{0,100000}?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/s;
const entry = /^([\w-]+(?: [\w-]+)?) *[:=](.*(?:\n[ \t].*)*)/gm;
const otherSyntax = /^(?:[\s#[\]-].*)?$/;

/**
 * Takes YAML or TOML front matter off a text. Only three plain values are wanted, so no parser is loaded,
 * and a title with a bare colon in it, which people write and YAML forbids, still works.
 */
export function splitFrontMatter(source: string): Draft {
  const [whole, , block = ''] = fenced.exec(source) ?? [];
  const fields: Fields = new Map();
  const rest = block.replace(entry, (_, name: string, value: string) => {
    fields.set(foldName(name), unquote(value.trim()));
    return '';
  });
  // Prose between two rules is not front matter.
  if (!whole || fields.size === 0 || !rest.split('\n').every((line) => otherSyntax.test(line))) {
    return { text: source };
  }
  return { ...citationOf(fields), text: source.slice(whole.length) };
}

function unquote(value: string): string {
  const [, double, single] = /^(?:"(.*)"|'(.*)')(?: +#.*)?$/s.exec(value) ?? [];
  return (
    double?.replace(/\\(["\\])/g, '$1') ??
    single?.replaceAll("''", "'") ??
    value.replace(/^[>|][+-]?\n| # .*/g, '')
  );
}
