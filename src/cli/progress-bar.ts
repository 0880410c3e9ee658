const WIDTH = 30;

/** Returns a function that draws the bar on standard error, if that is a terminal. A share of 1 clears the bar. */
export function progressBar(label: string): (share: number) => void {
  let drawn = -1;
  return (share) => {
    const percent = Math.floor(share * 100);
    // Draw only when the percentage changes, because writing to a terminal is slow.
    if (!process.stderr.isTTY || percent === drawn) return;
    drawn = percent;
    const bar = `${label} [${'#'.repeat(Math.floor((percent / 100) * WIDTH)).padEnd(WIDTH, '.')}] ${percent}%`;
    process.stderr.write(`\r${percent < 100 ? bar : ''}\x1b[K`);
  };
}
