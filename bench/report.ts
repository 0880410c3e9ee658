// The benchmarks (`npm run bench`) measure the real app and command line. Each figure is compared with a baseline that
// is measured on the same machine, or with a fixed budget. This file has the timing and reporting that they share.
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => quantile(values, 0.5);

/**
 * Returns the median of each measurement. They take turns, so that a busy moment on the machine affects them all alike.
 */
export async function medians(rounds, ...measurements) {
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export async function elapsedMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a figure beside its baseline. A missed target is only reported, and does not fail the run. */
export function report({ what, value, baseline, against, unit, atMost }) {
  const ratio = value / baseline;
  const figure = (number) => `${number.toFixed(number < 100 ? 1 : 0)} ${unit}`;
  console.log(
    `${ratio <= atMost ? 'holds ' : 'MISSED'}  ${what}: ${figure(value)}; ${against}: ${figure(baseline)}; ` +
      `${ratio.toFixed(3)}×, target at most ${atMost}×`,
  );
}
