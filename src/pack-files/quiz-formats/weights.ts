const FULL_MARKS = 100;

/** The right choices, given Moodle's percentages. Part marks count only where they share out the whole. */
export function rightByWeight(weights: number[]): number[] {
  const placesWith = (least: number): number[] =>
    weights.flatMap((weight, at) => (weight >= least ? [at] : []));
  const full = placesWith(FULL_MARKS);
  if (full.length > 0) return full;
  const partial = placesWith(Number.MIN_VALUE);
  return partial.length > 1 ? partial : [];
}
