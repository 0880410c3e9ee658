// A stamp records which edits led to a value, so that a merge can tell "changed there" from "changed in both places".
// It is a version vector: a list of the time of each writer's latest edit. The edit that made the current value comes
// first.
import * as v from 'valibot';
import { CountSchema } from '../../../engine/records/id';

export const StampSchema = v.array(v.tuple([v.string(), CountSchema]));
export type Stamp = v.InferOutput<typeof StampSchema>;

/**
 * A stamp keeps only this many writers. Forgetting one is safe: at worst, a merge keeps a version that it could have
 * dropped.
 */
const MOST_WRITERS = 16;

/** Returns the stamp of the kept value after a merge, which includes the edits of both stamps. */
export function joinStamps(kept: Stamp, other: Stamp): Stamp {
  const [first] = kept;
  const latestFirst = [...kept, ...other].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return [...(first ? [first] : []), ...latestFirst]
    .filter(([writer], index, all) => all.findIndex(([each]) => each === writer) === index)
    .slice(0, MOST_WRITERS);
}

/**
 * Returns the stamp after a new edit. The edit is dated after all earlier ones, even if this computer's clock is
 * behind.
 */
export const afterEdit = (stamp: Stamp, writer: string, now: number): Stamp =>
  joinStamps([[writer, Math.max(now, ...stamp.map(([, at]) => at + 1))]], stamp);

/** Whether `later` includes the edit that made the second stamp's value. */
export const includesEditOf = (later: Stamp, [edit]: Stamp): boolean =>
  !edit || later.some(([writer, at]) => writer === edit[0] && at >= edit[1]);

/**
 * Whether the first stamp's edit is later than the second's. The writer breaks a tie, so every computer gives the same
 * answer.
 */
export const isLater = ([a = ['', 0]]: Stamp, [b = ['', 0]]: Stamp): boolean =>
  a[1] === b[1] ? a[0] > b[0] : a[1] > b[1];
