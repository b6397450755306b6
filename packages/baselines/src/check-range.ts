export function checkRange(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isFinite(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `from ${least} up` : `from ${least} to ${most}`;
  throw new RangeError(
    `${name} must be a number ${range}; got ${typeof value === 'string' ? JSON.stringify(value) : value}`,
  );
}
