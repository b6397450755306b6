import { designators } from './cues.js';
import { keyOf } from './layout.js';
import type { Candidate, Entity, EntityKind } from './types.js';

/** A mention, and the entity that it is so far taken to mean. */
interface Link {
  entity: Entity;
}

/** The shorter keys that an entity also goes by. */
type Aliases = (entity: Entity) => string[];

const mayBePerson = ({ kind }: Entity) => kind === 'person' || kind === 'name';
const withoutSuffix = ({ words }: Entity) => words.filter(({ form }) => form !== 'jr' && form !== 'sr');

/** "George Bush" for "George W. Bush", "EU" for "European Union", "Acme" for "Acme Corp.", a date less its year. */
const shortForms: Aliases = (entity) => {
  const { kind, key, words } = entity;
  if (kind === 'date') return /^\d{4}-\d\d-\d\d$/.test(key) ? [`-${key.slice(4)}`] : [];
  if (words.length < 2) return [];
  if (designators.has(words.at(-1)!.form)) return [keyOf(words.slice(0, -1))];
  const initials = words.filter(({ capitalized }) => capitalized).map(({ form }) => form[0]);
  const names = withoutSuffix(entity);
  const firstAndLast =
    mayBePerson(entity) && words.length > 2 ? [keyOf([names[0] ?? words[0]!, ...names.slice(-1)])] : [];
  return [`acronym:${initials.join('')}`, ...firstAndLast];
};

const surnames: Aliases = (entity) =>
  mayBePerson(entity) && entity.words.length > 1 ? [keyOf(withoutSuffix(entity).slice(-1))] : [];

function asShortForm({ kind, key, text }: Entity): string | undefined {
  if (/^[A-Z.]{2,}$/.test(text)) return `acronym:${text.replaceAll('.', '').toLowerCase()}`;
  return kind === 'location' ? undefined : key;
}

const asSurname = (entity: Entity) => (mayBePerson(entity) ? entity.key : undefined);

/**
 * Points each short mention at the fuller entity that its document named last, or else at the only one
 * in all the documents. So two people with one surname stay apart, and a doubtful mention stays alone.
 */
function link(
  documents: Link[][],
  aliasesOf: Aliases,
  asAlias: (entity: Entity) => string | undefined,
): void {
  const aliases = new Map<Entity, string[]>();
  const owners = new Map<string | undefined, Entity | 'several'>();
  for (const { entity } of documents.flat()) {
    if (aliases.has(entity)) continue;
    aliases.set(entity, aliasesOf(entity));
    for (const alias of aliases.get(entity)!) owners.set(alias, owners.has(alias) ? 'several' : entity);
  }
  for (const mentions of documents) {
    const latest = new Map<string | undefined, Entity>();
    for (const mention of mentions) {
      const { entity } = mention;
      const alias = asAlias(entity);
      const owner = latest.get(alias) ?? owners.get(alias);
      if (owner && owner !== 'several') mention.entity = owner;
      for (const own of aliases.get(entity)!) latest.set(own, entity);
    }
  }
}

/** Gives each entity the kind that most of its mentions suggest, `name` being no suggestion. */
function vote(links: readonly Link[], candidates: readonly Candidate[]): void {
  const tallies = new Map<Entity, Partial<Record<EntityKind, number>>>();
  links.forEach(({ entity }, index) => {
    const { kind } = candidates[index]!;
    if (kind === 'name') return;
    const tally = tallies.get(entity) ?? {};
    tally[kind] = (tally[kind] ?? 0) + 1;
    if (tally[kind] > (tally[entity.kind] ?? 0)) entity.kind = kind;
    tallies.set(entity, tally);
  });
}

/** The entity that each candidate of each document means, in one list. */
export function corefer(documents: readonly Candidate[][]): Entity[] {
  const entities = new Map<string, Entity>();
  const links = documents.map((candidates) =>
    candidates.map(({ kind, text, words, resolved, key: written }) => {
      const key = resolved ?? written;
      if (!entities.has(key)) entities.set(key, { kind, text, words, key });
      return { entity: entities.get(key)! };
    }),
  );
  const [all, candidates] = [links.flat(), documents.flat()];
  vote(all, candidates);
  link(links, shortForms, asShortForm);
  link(links, surnames, asSurname);
  vote(all, candidates);
  return all.map(({ entity }) => entity);
}
