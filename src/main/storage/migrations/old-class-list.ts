// Format 2 kept one pasted class list in the host's plan, as bare names. This file turns it into a class of players.
// The ids are made from the list, so two computers that had the same list agree, although each migrates by itself.
import * as v from 'valibot';
import { MOST_TEAMS } from '../../../engine/hosting/limits';
import {
  LessonSchema,
  PlanSchema,
  withQuizForStarterPack,
  type Lesson,
  type Plan,
} from '../../../engine/hosting/plan';
import { ShortTextSchema } from '../../../engine/prize';
import { withEveryoneSeated } from '../../../engine/classes/class-teams';
import { foldedName, newPlayer, type Remembered } from '../../../engine/records/player';
import { MOST_PUPILS, type SchoolClass } from '../../../engine/classes/school-class';
import { CLASSES } from '../sql/classes';
import type { Connection } from '../sql/connection';
import type { Item } from '../sql/items';
import { digestOf, parseAs } from '../sql/json';
import { PLAYERS } from '../sql/players';
import { firstItemOf } from './first-stamps';

const ID_PREFIX = 'listed-';
/**
 * A class's id comes from this many names at the top of its list. So a list that has grown since a backup is still the
 * same class, and another teacher's list is not.
 */
const NAMES_IN_ID = 2;

const NamesSchema = v.fallback(v.array(ShortTextSchema), []);
export const OldPlanSchema = v.object({
  ...PlanSchema.entries,
  names: NamesSchema,
  teams: v.pipe(
    v.array(v.object({ name: ShortTextSchema, members: NamesSchema })),
    v.nonEmpty(),
    v.maxLength(MOST_TEAMS),
  ),
});
type OldPlan = v.InferOutput<typeof OldPlanSchema>;

interface Converted {
  plan: Plan;
  classes: Item<SchoolClass, Lesson | null>[];
  pupils: Item<string, Remembered>[];
  /** For each name that was a player's already, the id that it gets in a file which lacks that player. */
  samePlayers: { id: string; playerId: string }[];
}

/** Whether a player was made from a name on the list. */
export const isListedId = (id: string): boolean => id.startsWith(ID_PREFIX);

/** A list that is too long for one class becomes several. `at` dates the classes, as in `firstStampOf`. */
export function convertClassList(
  old: OldPlan,
  players: readonly { id: string; name: string }[],
  at: number,
): Converted {
  const converted: Converted = { plan: v.parse(PlanSchema, old), classes: [], pupils: [], samePlayers: [] };
  const playerIds = new Map(players.map(({ id, name }) => [foldedName(name), id]));
  const typed = [...old.names, ...old.teams.flatMap(({ members }) => members)].filter(foldedName);
  const listed = [...Map.groupBy(typed, foldedName)];
  while (listed.length > 0) {
    const names = listed.splice(0, MOST_PUPILS);
    const classId = ID_PREFIX + digestOf(names.slice(0, NAMES_IN_ID).map(([folded]) => folded));
    const [unseated, visitorIds] = [new Map<string, string>(), [] as string[]];
    for (const [folded, [name = folded]] of names) {
      const [id, playerId] = [ID_PREFIX + digestOf([classId, folded]), playerIds.get(folded)];
      unseated.set(folded, playerId ?? id);
      if (playerId) {
        visitorIds.push(playerId);
        converted.samePlayers.push({ id, playerId });
      } else converted.pupils.push(firstItemOf(id, name, newPlayer(id, name).remembered));
    }
    const pupilIds = [...unseated.values()];
    const teams = old.teams.map(({ name, members }) => ({
      name,
      memberIds: members.map(foldedName).flatMap((folded) => {
        const id = unseated.get(folded);
        unseated.delete(folded);
        return id ?? [];
      }),
    }));
    const value = withEveryoneSeated({ name: '', pupilIds, visitorIds, teams });
    converted.classes.push(
      firstItemOf(classId, value, withQuizForStarterPack(v.parse(LessonSchema, old)), at),
    );
    converted.plan.classId ??= classId;
  }
  return converted;
}

/** A damaged plan is left as it is, and is named as damaged when it is needed. */
export function moveClassListOutOfPlan(db: Connection): void {
  const old = parseAs(OldPlanSchema, db.get<{ plan: string }>('SELECT plan FROM host_plan')?.plan);
  if (!old) return;
  const players = db.all<{ id: string; name: string }>('SELECT id, name FROM players ORDER BY number');
  const { plan, classes, pupils, samePlayers } = convertClassList(old, players, db.revision?.number ?? 0);
  db.run('UPDATE host_plan SET plan = ?', JSON.stringify(plan));
  for (const pupil of pupils) PLAYERS.put(db, pupil);
  for (const schoolClass of classes) CLASSES.put(db, schoolClass);
  for (const { id, playerId } of samePlayers) db.run('INSERT INTO same_players VALUES (?, ?)', id, playerId);
}
