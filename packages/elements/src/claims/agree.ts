import type { Claim } from './claims.js';
import { isTime } from './figure-kinds.js';

function roundsTo(exact: Claim, { value, bound, step }: Claim): boolean {
  if (step <= exact.step || (bound && bound === exact.bound)) return false;
  const excess = exact.value - value;
  if (bound === 'floor') return excess > 0 && excess < Math.min(step, value / 4);
  if (bound === 'vague') return Math.abs(excess) <= Math.min(step, Math.abs(value) / 10);
  return (step >= 1000 || step < 1) && Math.abs(excess) <= Math.min(step / 2, Math.abs(value) / 40);
}

/** Whether two claims of one thing give the same value, or a rounding or fuller form of it. */
export function agree(a: Claim, b: Claim): boolean {
  if (a.key === b.key) return true;
  if (a.kind !== 'date') return a.value === b.value || roundsTo(a, b) || roundsTo(b, a);
  // "Monday" may well be "May 5", and either may be "3 p.m.".
  const sortOf = (part: string) => (part.startsWith('@') ? 'weekday' : isTime(part) ? 'time' : 'calendar');
  const [ours, theirs] = [a.key.split(' '), b.key.split(' ')];
  const ownSorts = (parts: string[], others: string[]) =>
    parts.filter((part) => !others.includes(part)).map(sortOf);
  return !ownSorts(ours, theirs).some((sort) => ownSorts(theirs, ours).includes(sort));
}
