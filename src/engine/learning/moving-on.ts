// The two thirds of a game that move on: to new steps, and to the stars of steps that were passed on an earlier day.
// Each topic moves by its own answers. A topic that turns out weak is left to `going-back.ts`, so it takes no more of
// this share.

import type { Skill } from '../questions/question';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn, stepOf, topicWith } from '../questions/topics/table';
import { goesBackAt, type GameSoFar, type Tried } from './game-so-far';
import { leadOf, needOf, RUN_TO_KNOW, waitsForTomorrow } from './history';
import { answersNeeded, isTable, LEAD_FOR_STAR } from './stars';

/** A game stays with one topic for this many of the questions that move on. */
const IN_A_ROW = 4;
/** A game opens with up to this many questions that work towards stars, on at most so many topics. */
const FOR_STARS = { questions: 4, topics: 2 };

/** A player who is making no mistakes leaves a topic at once if it is more than this many stages too easy. */
const FAR_TOO_EASY = 2;

const stageOf = (skill: Skill): number => stepOf(skill).stage;
const topicOf = (tried: Tried | undefined): string | undefined => tried?.question.teaches?.topic;

/** How many stages below the player's reach a game aims. After a few answers with no miss, it aims at the reach itself. */
function marginIn(game: GameSoFar): number {
  const movedOn = game.going('on');
  return movedOn.length >= RUN_TO_KNOW && movedOn.every(({ isRight }) => isRight) ? 0 : 1;
}

/**
 * The step to work on in a topic. It is the first that is not passed, or a later one if that is well within reach. There
 * is none if the topic is finished, weak, or still too hard.
 */
function nextStepIn(game: GameSoFar, topic: string, maySkip: boolean): Skill | undefined {
  const { estimates, knowledge } = game;
  const skills = skillsIn([topic]);
  const passed = skills.findLast((skill) => estimates.isPassed(skill));
  const left = skills.slice(passed ? passed.step + 1 : 0);
  const [first] = left;
  if (!first || left.some((skill) => estimates.isWeak(skill))) return undefined;
  if (stageOf(first) <= estimates.reach)
    return (
      (maySkip ? left.findLast((skill) => stageOf(skill) <= estimates.reach - marginIn(game)) : first) ??
      first
    );
  // A topic that goes well moves on by its own answers, even past what the other topics suggest.
  const isReady = passed && (knowledge.hasStar(passed) || !estimates.isBeyond(first));
  return isReady && game.canRiskMiss(game.going('on')) ? first : undefined;
}

const isBegun = ({ knowledge }: GameSoFar, topic: string): boolean =>
  skillsIn([topic]).some((skill) => knowledge.ofSkill(skill).asked > 0);

/** A table's divisions are not begun before the table itself. */
function waitsForItsTable(game: GameSoFar, topic: string, topics: readonly string[]): boolean {
  const { table } = topicWith(topic);
  if (table?.kind !== 'divide' || isBegun(game, topic)) return false;
  const times = topics.find((other) => {
    const its = topicWith(other).table;
    return its?.kind === 'times' && its.number === table.number;
  });
  return times !== undefined && !isBegun(game, times) && nextStepIn(game, times, false) !== undefined;
}

/**
 * A question from a step that is not passed yet. It stays with the last topic for a few questions, and then takes a
 * topic that is begun. New topics come in the order of school. With `maySkip`, those that are too easy wait until last.
 * `suits` leaves out steps that are not worth the player's time at all.
 */
export function newStep(
  game: GameSoFar,
  topics: readonly string[],
  suits: (skill: Skill) => boolean,
  maySkip: boolean,
): QuestionRequest | undefined {
  const { estimates } = game;
  const movedOn = game.going('on');
  // A game tries only one topic that is above what the player has shown, since it may well be missed.
  const isAbove = (skill: Skill): boolean => stageOf(skill) > estimates.reach;
  const tried = movedOn.map(({ question }) => question.teaches).find((skill) => skill && isAbove(skill));
  const steps = topics
    .filter((topic) => game.timesOn(topic, movedOn) < IN_A_ROW && skillsIn([topic]).some(suits))
    .filter((topic) => !waitsForItsTable(game, topic, topics))
    .flatMap((topic) => nextStepIn(game, topic, maySkip) ?? [])
    .filter((skill) => suits(skill) && (!isAbove(skill) || !tried || tried.topic === skill.topic));
  const margin = marginIn(game);
  const hardest = Math.min(estimates.reach, Math.max(...steps.map(stageOf)));
  const skill = game.best(steps, (each) => [
    maySkip && margin === 0 && stageOf(each) < hardest - FAR_TOO_EASY,
    each.topic !== topicOf(movedOn.at(-1)),
    game.timesOn(each.topic, movedOn) === 0,
    !isBegun(game, each.topic),
    maySkip && Math.max(0, hardest - margin - stageOf(each)),
    stageOf({ ...each, step: 0 }),
  ]);
  return skill && game.from(skill);
}

/** A question that brings a star nearer, and how many more right answers that star needs. */
export function towardsStar(
  game: GameSoFar,
  skill: Skill,
): { request: QuestionRequest; needed: number } | undefined {
  const { knowledge, estimates, now } = game;
  if (knowledge.hasStar(skill) || estimates.isWeak(skill)) return undefined;
  if (!isTable(skill.topic)) {
    const history = knowledge.ofSkill(skill);
    if (waitsForTomorrow(history, now.date) && estimates.isPassed(skill)) return undefined;
    return { request: game.from(skill), needed: Math.max(1, LEAD_FOR_STAR - leadOf(history)) };
  }
  const waiting = [...answersNeeded(skill, (fact) => knowledge.historyOf(fact))].filter(
    ([, more]) => more > 0,
  );
  // The star is given with an answer, so one more is needed if a doubt was lifted elsewhere in the table.
  if (waiting.length === 0) return { request: game.from(skill), needed: 1 };
  const useful = waiting
    .map(([fact]) => ({ fact, history: knowledge.historyOf(fact) }))
    .filter(
      ({ fact, history }) =>
        needOf(history) === 0 && !waitsForTomorrow(history, now.date) && game.timesAsked(fact) === 0,
    );
  const next = game.best(useful, ({ fact, history }) => [game.isEasy(fact), history.lastAt]);
  return (
    next && {
      request: { ...skill, fact: next.fact },
      needed: waiting.reduce((sum, [, more]) => sum + more, 0),
    }
  );
}

/** Whether a game on many topics uses this place to work towards a star. */
export const isForStars = (game: GameSoFar): boolean =>
  !goesBackAt(game.place) && game.going('on').length < FOR_STARS.questions;

/**
 * A question towards the nearest star, among the steps that the player has passed, and those that they skipped on the
 * way. `suits` leaves out steps that are not worth the player's time now.
 */
export function nearestStar(
  game: GameSoFar,
  topics: readonly string[],
  suits: (skill: Skill) => boolean,
): QuestionRequest | undefined {
  const { estimates } = game;
  const begun = new Set(game.going('on').map(topicOf));
  const isFull = isForStars(game) && begun.size >= FOR_STARS.topics;
  const stars = topics
    .filter((topic) => (!isFull || begun.has(topic)) && isBegun(game, topic))
    .flatMap((topic) => {
      const skills = skillsIn([topic]);
      const last = skills.findLastIndex((skill) => estimates.isPassed(skill));
      return skills.slice(0, last + 1).filter(suits);
    })
    .flatMap((skill) => towardsStar(game, skill) ?? [])
    .filter(({ request }) => !game.isOneTooMany(request));
  return game.best(stars, ({ request, needed }) => [needed, -stageOf(request)])?.request;
}
