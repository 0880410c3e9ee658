// Joins the learning rules in src/engine/learning to the stored data. These functions read what a player knows from the
// running totals, and turn it into a plan for Practice or into what the Learn screens show.

import type { Gains, Pupil } from '../../contract/learning';
import { courseFor } from '../../engine/learning/planning';
import { progressFrom, topicsOf, type Progress } from '../../engine/learning/progress';
import { practiceOn } from '../../engine/millionaire/practice';
import { quickKeysIn } from '../../engine/quick-fire/quickness';
import type { Player } from '../../engine/records/player';
import type { SavedGame } from '../../engine/records/saved-game';
import type { Setup } from '../../engine/records/setup';
import { accuracyOf, stagesOf } from '../storage/sql/answers';
import { playersWithBadges } from '../storage/sql/badges';
import type { Connection } from '../storage/sql/connection';
import { knowledgeOf, knowledgeOfSteps, learnedIn } from '../storage/sql/knowledge';
import { timingsOf } from '../storage/sql/quick-fire';

/** Plans a game of Practice from what the player knows now. */
export function practiceFor(db: Connection, player: Player, chosen: string[], today: string): Setup {
  const learner = {
    // The first release stored a level only for practice, so that level is the fallback.
    level: player.remembered.level ?? player.remembered.practice.level,
    knowledge: knowledgeOfSteps(db, player.id, true),
    stages: stagesOf(db, player.id),
  };
  return {
    show: 'millionaire',
    options: practiceOn(courseFor(chosen, learner, today)),
  };
}

export function progressOf(db: Connection, playerId: string): Progress {
  const knowledge = knowledgeOf(db, playerId);
  return progressFrom(knowledge, accuracyOf(db, playerId), quickKeysIn(knowledge, timingsOf(db, playerId)));
}

export function gainsIn(db: Connection, game: SavedGame): Omit<Gains, 'newBest'> {
  const learned = learnedIn(db, game);
  const shown = (wanted: string): Gains['facts'] =>
    learned.filter(({ kind }) => kind === wanted).map((met) => met.shown);
  return { stars: shown('step'), facts: shown('fact'), movedUp: [], improved: [], newFacts: [] };
}

/** Lists every player in order of name, with their progress in each topic that at least one player has been asked. */
export function pupilsOf(db: Connection): Pupil[] {
  const pupils = playersWithBadges(db)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map(({ id, name, badge }) => ({ id, name, badge, topics: topicsOf(knowledgeOfSteps(db, id)) }));
  const met = new Set(
    pupils.flatMap(({ topics }) => topics.filter(({ asked }) => asked > 0).map(({ id }) => id)),
  );
  return pupils.map((pupil) => ({ ...pupil, topics: pupil.topics.filter(({ id }) => met.has(id)) }));
}
