const WIDTH = 30;

/** Draws on standard error, and only on a terminal. The bar clears itself when the share reaches 1. */
export function progressBar(label: string): (share: number) => void {
  let drawn = -1;
  return (share) => {
    const percent = Math.floor(share * 100);
    // Only when the figure changes, because a terminal is slower than the work.
    if (!process.stderr.isTTY || percent === drawn) return;
    drawn = percent;
    const bar = `${label} [${'#'.repeat(Math.floor((percent / 100) * WIDTH)).padEnd(WIDTH, '.')}] ${percent}%`;
    process.stderr.write(`\r${percent < 100 ? bar : ''}\x1b[K`);
  };
}
