export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => quantile(values, 0.5);

/** Runs the measurements in turn, so that a busy moment hits them all alike, and gives the median of each. */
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

/** Prints a figure beside its baseline. A miss is reported, and fails nothing: these are not tests. */
export function report({ what, value, baseline, against, unit, atMost }) {
  const ratio = value / baseline;
  const figure = (number) => `${number.toFixed(number < 100 ? 1 : 0)} ${unit}`;
  console.log(
    `${ratio <= atMost ? 'holds ' : 'MISSED'}  ${what}: ${figure(value)}; ${against}: ${figure(baseline)}; ` +
      `${ratio.toFixed(3)}×, target at most ${atMost}×`,
  );
}
