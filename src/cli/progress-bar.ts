const WIDTH = 30;

/** Draws on standard error, and only on a terminal. The bar clears itself when `done` reaches `total`. */
export function showProgress(label: string, done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.floor((done / total) * WIDTH);
  const bar = `${label} [${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${Math.floor((done / total) * 100)}%`;
  process.stderr.write(`\r${done < total ? bar : ''}\x1b[K`);
}
