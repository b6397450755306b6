import { landforms, organizations, places, titles } from './cues.js';
import type { Layout } from './layout.js';
import type { EntityKind } from './types.js';

export const bare = (form = ''): string => form.replace(/'s$/, '');

/** The kind of an English name, by its own words and then by its neighbours. */
export function kindOf(layout: Layout, from: number, to: number): EntityKind {
  const { words } = layout;
  const forms = words.slice(from, to).map(({ form }) => bare(form));
  const before = /^\.? $/.test(layout.gap(from)) ? bare(words[from - 1]?.form) : '';
  const after = words[to];

  if (forms.some((form) => organizations.has(form))) return 'organization';
  if (forms.length === 1 && places.has(forms[0]!)) return 'location';
  if (titles.has(before)) return 'person';
  if (forms.some((form) => landforms.has(form) || places.has(form))) return 'location';
  if (forms.length === 1 && /^[A-Z.]{2,6}$/.test(bare(words[from]!.text))) return 'organization';
  if (forms.slice(0, -1).some((form) => form.length === 1)) return 'person';
  if (/^(?:in|near|outside|across)$/.test(before) && !words[to - 1]!.form.endsWith("'s")) return 'location';
  const speaks = after?.role === 'reporting' && !after.form.startsWith('spokes') && layout.gap(to) === ' ';
  return speaks || /^(?:who|was born)\b/.test(`${after?.form} ${words[to + 1]?.form}`) ? 'person' : 'name';
}
