// A stamp says which edits lie behind a value, so that a merge can tell "changed there" from "changed in both places".
// It is a version vector: the time of each writer's latest edit, with the edit that made this value first.
import * as v from 'valibot';
import { CountSchema } from '../../../engine/records/id';

export const StampSchema = v.array(v.tuple([v.string(), CountSchema]));
export type Stamp = v.InferOutput<typeof StampSchema>;

/** Forgetting an old writer is safe: at worst, a merge keeps a version that it could have dropped. */
const MOST_WRITERS = 16;

/** The stamp of `kept`, once it has also taken account of `other`. */
export function joinStamps(kept: Stamp, other: Stamp): Stamp {
  const [first] = kept;
  const latestFirst = [...kept, ...other].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return [...(first ? [first] : []), ...latestFirst]
    .filter(([writer], index, all) => all.findIndex(([each]) => each === writer) === index)
    .slice(0, MOST_WRITERS);
}

/** It is later than every edit before it, even if this computer's clock is behind. */
export const afterEdit = (stamp: Stamp, writer: string, now: number): Stamp =>
  joinStamps([[writer, Math.max(now, ...stamp.map(([, at]) => at + 1))]], stamp);

/** Whether the value stamped `earlier` was known when the one stamped `later` was made. */
export const includesEditOf = (later: Stamp, [edit]: Stamp): boolean =>
  !edit || later.some(([writer, at]) => writer === edit[0] && at >= edit[1]);

/** Every computer puts two stamps in the same order, even if their times are equal. */
export const isLater = ([a = ['', 0]]: Stamp, [b = ['', 0]]: Stamp): boolean =>
  a[1] === b[1] ? a[0] > b[0] : a[1] > b[1];
