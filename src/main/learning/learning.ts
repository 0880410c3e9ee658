// Joins the learning rules in src/engine/learning to the stored data. These functions read what a player knows from the
// running totals, and turn it into the start of a Practice or into what the Learn screens show.

import type { Gains, Pupil } from '../../contract/learning';
import type { Focus, PracticeRequest } from '../../engine/learning/focus';
import { beatsGuessing, headwayIn, NO_HEADWAY } from '../../engine/learning/gains';
import type { Knowledge } from '../../engine/learning/knowledge';
import type { Learner } from '../../engine/learning/planner';
import { progressFrom, topicsOf, type Progress } from '../../engine/learning/progress';
import { needsOf } from '../../engine/learning/weakest';
import { practiceOn } from '../../engine/millionaire/practice';
import { quickKeysIn } from '../../engine/quick-fire/quickness';
import type { Moment } from '../../engine/moment';
import { answersIn } from '../../engine/records/answers';
import { byName, type Player } from '../../engine/records/player';
import type { FinishedGame } from '../../engine/records/saved-game';
import type { Setup } from '../../engine/records/setup';
import { rulesOf } from '../../engine/shows';
import { countAnswersIn } from '../storage/sql/answers';
import { badgeOf } from '../storage/sql/badges';
import { liveClasses } from '../storage/sql/classes';
import type { Connection } from '../storage/sql/connection';
import { knowledgeOf, knowledgeOfSteps, learnedIn } from '../storage/sql/knowledge';
import { playerList } from '../storage/sql/players';
import { timingsOf } from '../storage/sql/quick-fire';
import { accuracyOf } from '../storage/sql/tallies';

/** What Practice needs to know about a player. Give the game's id if it has already begun. */
export const learnerOf = (db: Connection, playerId: string, now: Moment, gameId?: string): Learner => ({
  knowledge: knowledgeOf(db, playerId),
  now,
  counted: gameId === undefined ? 0 : countAnswersIn(db, gameId),
});

function focusFor(
  { remembered }: Player,
  { topics, needsWork }: PracticeRequest,
  knowledge: Knowledge,
): Focus {
  const needs = needsWork ? needsOf(knowledge) : [];
  if (needs.length > 0) return { on: 'needs', needs };
  if (topics.length > 0) return { on: 'topics', topics: [...new Set(topics)] };
  // The first release stored a level only for practice, so that level is the fallback.
  return { on: 'level', level: remembered.level ?? remembered.practice.level };
}

/** Sets up a game of Practice, with its first question. */
export const practiceFor = (
  player: Player,
  request: PracticeRequest,
  learner: Learner,
  seed: number,
): Setup => ({
  show: 'millionaire',
  options: practiceOn(focusFor(player, request, learner.knowledge), seed, learner),
});

export function progressOf(db: Connection, playerId: string): Progress {
  const knowledge = knowledgeOf(db, playerId);
  return progressFrom(knowledge, accuracyOf(db, playerId), quickKeysIn(knowledge, timingsOf(db, playerId)));
}

export function gainsIn(db: Connection, game: FinishedGame): Omit<Gains, 'newBest'> {
  const { record, playerId, finishedAt } = game;
  const learned = learnedIn(db, game);
  const shown = (wanted: string): Gains['facts'] =>
    learned.filter(({ kind }) => kind === wanted).map((met) => met.shown);
  const answers = answersIn(record);
  const keys = learned.map(({ key }) => key);
  const headway = rulesOf(record.show).practice?.requestIn(record.options)
    ? headwayIn(answers, knowledgeOf(db, playerId), finishedAt, keys)
    : NO_HEADWAY;
  // Three right answers to one fact come by luck now and then, so a game of guesses does not announce them.
  return { stars: shown('step'), facts: beatsGuessing(answers) ? shown('fact') : [], ...headway };
}

/**
 * Lists a class's pupils in order of name, with their progress in each topic that at least one of them has been asked.
 * With a null id, it lists the players who are in no class.
 */
export function pupilsOf(db: Connection, classId: string | null): Pupil[] {
  const classes = liveClasses(db).filter(({ id }) => classId === null || id === classId);
  const enrolled = new Set(classes.flatMap(({ pupilIds }) => pupilIds));
  const pupils = playerList(db)
    .filter(({ id }) => enrolled.has(id) === (classId !== null))
    .sort(byName)
    .map(({ id, name }) => ({
      id,
      name,
      badge: badgeOf(db, id),
      topics: topicsOf(knowledgeOfSteps(db, id)),
    }));
  const met = new Set(
    pupils.flatMap(({ topics }) => topics.filter(({ asked }) => asked > 0).map(({ id }) => id)),
  );
  return pupils.map((pupil) => ({ ...pupil, topics: pupil.topics.filter(({ id }) => met.has(id)) }));
}
