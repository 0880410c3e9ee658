// The third of a game that goes back: to a weakness if there is one, and otherwise to something known that is due. The
// share is fixed, so a weakness never slows the other skills.

import type { Skill } from '../questions/question';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn, stepOf } from '../questions/topics/table';
import { MISSES_TO_BE_WEAK } from './estimates';
import { LIKELY, type GameSoFar } from './game-so-far';
import { isKnown, missesIn, overdueBy, waitsForTomorrow } from './history';
import { factsOf } from './stars';
import { weakestOf } from './weakest';

/** A known step is reviewed with this many questions, so that a game does not visit a new topic for each. */
const REVIEWED_TOGETHER = 3;
const TRIES_BEYOND = 2;

/**
 * A question for a weak step. It comes from an easier step where the player can succeed, if the topic has one, and from
 * the weak step itself after each success.
 */
export function easedInto(game: GameSoFar, weak: Skill): Skill {
  const { estimates } = game;
  const easier = skillsIn([weak.topic])
    .slice(0, weak.step)
    .findLast((skill) => !estimates.isWeak(skill) && estimates.chanceOf(skill) >= LIKELY);
  const last = game.tried.findLast(({ question }) => question.teaches?.topic === weak.topic);
  return last?.isRight ? weak : (easier ?? weak);
}

/** A question for something that needs work in these topics. Weak things take turns, the longest unasked first. */
export function weakness(game: GameSoFar, topics: readonly string[]): QuestionRequest | undefined {
  const { estimates, knowledge, now } = game;
  const wentBack = game.going('back');
  const isTooHard = (skill: Skill): boolean => stepOf(skill).stage > estimates.reach;
  const candidates = weakestOf(knowledge).flatMap(({ kind, key, skill, history }) => {
    if (kind === 'fact') {
      if (game.wasJustAsked(key) || game.timesAsked(key, wentBack) > 0) return [];
      if (waitsForTomorrow(history, now.date)) return [];
      // 7 × 8 may have been missed in the 8 times table, and belongs to the 7 times table too.
      const home = topics.includes(skill.topic) ? skill : skillsIn(topics).find((each) => holds(each, key));
      // A weak step decides for itself which of its facts the player is ready for.
      if (!home || estimates.weakStepIn(home.topic)) return [];
      return { request: { ...home, fact: key }, weak: home, history };
    }
    if (!topics.includes(skill.topic) || estimates.weakStepIn(skill.topic)?.step !== skill.step) return [];
    return { request: missedFactIn(game, easedInto(game, skill)), weak: skill, history };
  });
  const allowed = candidates.filter(({ request, weak }) => {
    if (game.isOneTooMany(request)) return false;
    if (!isTooHard(weak))
      return (
        game.isSafe(request) ||
        (wentBack.length === 0 && !estimates.isStruggling) ||
        game.canRiskMiss(game.tried)
      );
    // What is simply too hard for now gets only a short try, and only in a game that has a miss to spare.
    return game.timesOn(weak.topic, wentBack) < TRIES_BEYOND && game.canRiskMiss(game.tried, 1);
  });
  return game.best(allowed, ({ weak, history }) => [
    isTooHard(weak),
    // One miss may be a slip, so it competes only for the game's first turn. With none, it might never be asked again.
    wentBack.length > 0 && missesIn(history) < MISSES_TO_BE_WEAK,
    game.timesOn(weak.topic, wentBack) === 0,
    history.lastAt,
  ])?.request;
}

const holds = (skill: Skill, fact: string): boolean => stepOf(skill).facts?.has(fact) ?? false;

/** A question from a step. If the step has facts, it is one that the player has not just seen, and does not find easy. */
export function missedFactIn(game: GameSoFar, skill: Skill): QuestionRequest {
  const fact = game.best(factsOf(skill), (key) => [
    game.wasJustAsked(key),
    game.timesAsked(key),
    game.isEasy(key),
    missesIn(game.knowledge.historyOf(key)) === 0,
    game.knowledge.historyOf(key).lastAt,
  ]);
  return { ...skill, fact };
}

/** A question on a known fact, or on a step with a star, whose time has come round again. */
export function review(game: GameSoFar, skills: readonly Skill[]): QuestionRequest | undefined {
  const { knowledge, now } = game;
  const wentBack = game.going('back');
  const due = skills.flatMap((skill): { request: QuestionRequest; overdue: number }[] => {
    const history = knowledge.ofSkill(skill);
    if (history.asked === 0) return [];
    const facts = factsOf(skill);
    if (facts.length > 0) {
      return facts
        .filter((fact) => isKnown(knowledge.historyOf(fact)))
        .map((fact) => ({ request: { ...skill, fact }, overdue: overdueBy(knowledge.historyOf(fact), now) }));
    }
    if (!knowledge.hasStar(skill)) return [];
    const last = wentBack.at(-1)?.question.teaches;
    const goesOn =
      last?.topic === skill.topic &&
      last.step === skill.step &&
      game.timesOn(skill.topic, wentBack) < REVIEWED_TOGETHER;
    return [{ request: skill, overdue: goesOn ? Infinity : overdueBy(history, now) }];
  });
  return game.best(
    due.filter(({ request, overdue }) => overdue >= 1 && !game.isOneTooMany(request)),
    ({ request, overdue }) => [game.timesOn(request.topic, wentBack) === 0, -overdue],
  )?.request;
}
