export const FULL_MARKS = 100;

/**
 * Returns the indexes of the right choices, given the percentage that Moodle awards for each. If none earns full marks
 * and several earn part marks, those are all right.
 */
export function rightByWeight(weights: number[]): number[] {
  const placesWith = (least: number): number[] =>
    weights.flatMap((weight, at) => (weight >= least ? [at] : []));
  const full = placesWith(FULL_MARKS);
  if (full.length > 0) return full;
  const partial = placesWith(Number.MIN_VALUE);
  return partial.length > 1 ? partial : [];
}
