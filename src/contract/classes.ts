// What main and the screens exchange about classes.
import * as v from 'valibot';
import { MOST_TEAMS } from '../engine/hosting/limits';
import { EmblemSchema } from '../engine/hosting/look';
import type { Lesson } from '../engine/hosting/plan';
import type { BadgeId } from '../engine/records/badges';
import { CountSchema, IdSchema } from '../engine/records/id';
import { SchoolClassSchema, type ClassTeam } from '../engine/classes/school-class';
import type { Value } from '../messages/message';

/** A class, without any pupil who has been deleted. The pupils are in order of name. */
export interface ShownClass {
  id: string;
  name: string;
  pupils: { id: string; name: string; badge: BadgeId }[];
  teams: ClassTeam[];
  /** The choices of the class's latest show, if it has had one. */
  lesson: Lesson | null;
}

/** What a pasted list would do to a class. */
export interface ClassListPreview {
  /**
   * `isPlayer` is set if a player outside this class has the name. The host then says whether it is the same person.
   * `playerIn` names that player's classes.
   */
  added: { name: string; team: string | null; isPlayer: boolean; playerIn: Value[] }[];
  alreadyHere: string[];
  /** The lines that gave no pupil. */
  leftOut: string[];
  /** The names in the list's team column, if it has one. */
  teams: string[];
}

const name = v.pipe(v.string(), v.maxLength(10_000));
export const ClassListSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(100_000)),
  /** The names in the list that stand for players who are already stored. Any other name makes a new player. */
  samePeople: v.array(name),
});
const team = v.pipe(CountSchema, v.maxValue(MOST_TEAMS - 1));
const teams = v.pipe(CountSchema, v.minValue(1), v.maxValue(MOST_TEAMS));

/** One change to a class. Each says what happened, so that it keeps what another computer has changed. */
export const ClassEditSchema = v.variant('kind', [
  v.object({ kind: v.literal('rename'), name }),
  // A new pupil joins the team that the list names, or else the smallest one.
  v.object({ kind: v.literal('add-list'), ...ClassListSchema.entries }),
  v.object({ kind: v.literal('add-player'), playerId: IdSchema }),
  // The pupil stays a player, with all their progress.
  v.object({ kind: v.literal('remove'), playerId: IdSchema }),
  v.object({ kind: v.literal('move'), playerId: IdSchema, team }),
  // Deals all the pupils into this many teams, at random. The teams keep their names and emblems.
  v.object({ kind: v.literal('deal'), teams }),
  // Changes the number of teams, and moves as few pupils as it can.
  v.object({ kind: v.literal('team-count'), teams }),
  // Puts back teams that the class had earlier, to undo a deal. A pupil who is in none of them joins the smallest.
  v.object({ kind: v.literal('restore-teams'), teams: SchoolClassSchema.entries.teams }),
  v.object({ kind: v.literal('name-team'), team, name }),
  v.object({ kind: v.literal('team-emblem'), team, emblem: v.optional(EmblemSchema) }),
]);
export type ClassEdit = v.InferOutput<typeof ClassEditSchema>;
