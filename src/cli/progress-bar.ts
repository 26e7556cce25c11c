const BAR_WIDTH = 30;

export function drawBar(done: number, total: number): void {
  if (!process.stderr.isTTY || total === 0) return;
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(`\r[${bar}] ${done}/${total}${done === total ? '\n' : ''}`);
}
