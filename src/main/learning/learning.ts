import type { Gains, Pupil } from '../../contract/learning';
import { courseFor } from '../../engine/learning/planning';
import { progressFrom, topicsOf, type Progress } from '../../engine/learning/progress';
import type { Player } from '../../engine/records/player';
import type { SavedGame } from '../../engine/records/saved-game';
import type { Setup } from '../../engine/records/setup';
import { accuracyOf, stagesOf } from '../storage/sql/answers';
import type { Connection } from '../storage/sql/connection';
import { knowledgeOf, knowledgeOfSteps, learnedIn } from '../storage/sql/knowledge';
import { playerList } from '../storage/sql/players';

/** Practice from where the player is. Its record keeps all that was planned, so that it replays. */
export function practiceFor(db: Connection, player: Player, chosen: string[], today: string): Setup {
  const learner = {
    // The first release kept a level for practice alone.
    level: player.remembered.level ?? player.remembered.practice.level,
    knowledge: knowledgeOfSteps(db, player.id, true),
    stages: stagesOf(db, player.id),
  };
  return {
    show: 'millionaire',
    options: { mode: 'adaptive', course: courseFor(chosen, learner, today) },
  };
}

/** For a game of Practice, the topics that were asked for. The first release's had none. */
export function topicsPractisedIn({ record: { options } }: SavedGame): string[] | null {
  if ('course' in options) return options.course.level ? [] : options.course.topics;
  return 'facts' in options ? [] : null;
}

export const progressOf = (db: Connection, playerId: string): Progress =>
  progressFrom(knowledgeOf(db, playerId), accuracyOf(db, playerId));

export function gainsIn(db: Connection, game: SavedGame): Omit<Gains, 'newBest'> {
  const learned = learnedIn(db, game);
  const shown = (wanted: string): Gains['facts'] =>
    learned.filter(({ kind }) => kind === wanted).map((met) => met.shown);
  return { stars: shown('step'), facts: shown('fact') };
}

/** Every player, in the order of their names, with the topics that any of them has met. */
export function pupilsOf(db: Connection): Pupil[] {
  const pupils = playerList(db)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map(({ id, name }) => ({ id, name, topics: topicsOf(knowledgeOfSteps(db, id)) }));
  const met = new Set(
    pupils.flatMap(({ topics }) => topics.filter(({ asked }) => asked > 0).map(({ id }) => id)),
  );
  return pupils.map((pupil) => ({ ...pupil, topics: pupil.topics.filter(({ id }) => met.has(id)) }));
}
