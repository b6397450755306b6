import { designators, landforms, organizations, particles, places, titles } from './cues.js';
import { bare, kindOf } from './kind-of.js';
import type { Layout } from './layout.js';
import type { Candidate } from './types.js';

const LONGEST = 8;

/** Whether the word at `index` carries on from the one before, with nothing between that ends a name. */
function follows(layout: Layout, index: number): boolean {
  const { form } = layout.words[index - 1]!;
  const gap = layout.gap(index);
  if (form.endsWith("'s")) return false;
  if (gap === ', ') return designators.has(layout.words[index]!.form);
  return gap === '. ' ? form.length <= 2 || titles.has(form) : /^(?: |-| ?& ?)$/.test(gap);
}

/** "Bank of England" and "Ludwig van Beethoven" run on over a small word; "Smith of Boston" does not. */
function bridges({ words }: Layout, index: number): boolean {
  const head = words[index - 1]!.form;
  const { form } = words[index]!;
  return particles.has(form) || (form === 'of' && (organizations.has(head) || landforms.has(head)));
}

function runEnd(layout: Layout, named: readonly boolean[], from: number): number {
  let to = from + 1;
  while (to < named.length && to - from < LONGEST && follows(layout, to)) {
    if (named[to]) to++;
    else if (named[to + 1] && bridges(layout, to) && follows(layout, to + 1)) to += 2;
    else break;
  }
  return to;
}

/** Parts a run such as "U.S. Vice President Al Gore" into the names on either side of its titles. */
function englishNames(layout: Layout, from: number, to: number): Candidate[] {
  const forms = layout.words.slice(from, to).map(({ form }) => bare(form));
  const name = (start: number, end: number) =>
    start < end ? [layout.candidate(kindOf(layout, start, end), start, end)] : [];
  // The last word may be a surname, as in "Martin Luther King".
  const title = forms.findLastIndex((form, at) => titles.has(form) && (at < 2 || at < forms.length - 1));
  if (title < 0 || organizations.has(forms.at(-1)!)) return name(from, to);
  return [...name(from, from + (places.has(forms[0]!) ? 1 : 0)), ...name(from + title + 1, to)];
}

/** The runs of `named` words in a sentence, in order. Outside English, all are of the kind `name`. */
export function findNames(layout: Layout, named: readonly boolean[], english: boolean): Candidate[] {
  const names: Candidate[] = [];
  for (let from = named.indexOf(true); from >= 0; ) {
    const to = runEnd(layout, named, from);
    names.push(...(english ? englishNames(layout, from, to) : [layout.candidate('name', from, to)]));
    from = named.indexOf(true, to);
  }
  return names;
}
