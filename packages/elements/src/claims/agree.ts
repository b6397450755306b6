import type { Claim } from './claims.js';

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
  const [shorter, longer] = [a, b].map(({ key }) => key.split(' ')).sort((x, y) => x.length - y.length);
  // "Monday" may well be "May 5".
  const weekday = ({ key }: Claim) => /^(?:mon|tue|wed|thu|fri|sat|sun)$/.test(key);
  return weekday(a) !== weekday(b) || shorter!.every((part) => longer!.includes(part));
}
