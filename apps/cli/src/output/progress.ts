const BAR = 24;
const REDRAW_MS = 100;

/** Quick work shows nothing. */
let nextDraw = 500;
let drawn = false;

export function clearProgress(): void {
  if (drawn) process.stderr.write('\r\x1b[K');
  drawn = false;
}

function gauge(done: number, total: number | undefined): string {
  if (!total) return `${done}`;
  return `${'█'.repeat(Math.floor((BAR * done) / total)).padEnd(BAR, '░')} ${done}/${total}`;
}

/** One line on standard error, if that is a terminal. Without `done`, it is drawn at once. */
export function showProgress(label: string, done?: number, total?: number): void {
  const now = 1000 * process.uptime();
  if ((done !== undefined && now < nextDraw) || !process.stderr.isTTY) return;
  nextDraw = now + REDRAW_MS;
  drawn = true;
  process.stderr.write(`\r${label} ${done === undefined ? '…' : gauge(done, total)}\x1b[K`);
}

process.on('exit', clearProgress);
