import type { Claim } from './claims.js';

/** The place value of a figure's last significant digit: 100 for 2,400. */
function precisionOf(value: number): number {
  const [digits, exponent] = Math.abs(value).toExponential().replace('.', '').split('e');
  return 10 ** (Number(exponent) - digits!.length + 1);
}

function roundsTo(exact: Claim, { value, bound }: Claim): boolean {
  const step = precisionOf(value);
  if (step <= precisionOf(exact.value) || (bound && bound === exact.bound)) return false;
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
