// A class is a named list of players, which Learn and Host share. A player can be in several classes.
import * as v from 'valibot';
import { MOST_SEATS, MOST_TEAMS } from '../hosting/limits';
import { EmblemSchema } from '../hosting/look';
import { ShortTextSchema } from '../prize';
import { IdSchema } from '../records/id';

/** Every pupil can have a seat of their own in a show. */
export const MOST_PUPILS = MOST_SEATS;

const PlayerIdsSchema = v.pipe(v.array(IdSchema), v.maxLength(MOST_PUPILS));

/** A team that its class remembers. If its name is blank, a show gives it the usual name for its position. */
export const ClassTeamSchema = v.object({
  name: ShortTextSchema,
  emblem: v.optional(EmblemSchema),
  memberIds: PlayerIdsSchema,
});
export type ClassTeam = v.InferOutput<typeof ClassTeamSchema>;

export const SchoolClassSchema = v.object({
  name: ShortTextSchema,
  pupilIds: PlayerIdsSchema,
  /** The pupils who were players in no class before they joined. They are not just this class's to delete. */
  visitorIds: PlayerIdsSchema,
  /** Each pupil is in exactly one team. */
  teams: v.pipe(v.array(ClassTeamSchema), v.nonEmpty(), v.maxLength(MOST_TEAMS)),
});
export type SchoolClass = v.InferOutput<typeof SchoolClassSchema>;
