// Practice on a few chosen topics. They take turns, and each begins at its first step that is not passed.
//
// The game never leaves those topics. So once the player knows nearly all of them, known facts have to fill more than a
// third of it. It then asks the harder ones, and a table's first rows still get no more than a third.

import type { Skill } from '../questions/question';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn } from '../questions/topics/table';
import { present } from '../result';
import { A_THIRD, goesBackAt, isFirstRows, LIKELY, type GameSoFar } from './game-so-far';
import { review, weakness } from './going-back';
import { needOf } from './history';
import { towardsStar } from './moving-on';
import { factsOf, isTable } from './stars';

/** A topic that has had no question by this place gets the next one. */
const LATEST_FIRST_TURN = 9;
/** When there is nothing new to ask, a fact counts as already asked this many more times, so that others come first. */
const PENALTY = { easyRow: 1.25, weak: 2.5 };

/** Each fact of a table, under the first step that holds it. */
function rowsOf(topic: string): (Skill & { fact: string })[] {
  const all = skillsIn([topic]).flatMap((skill) => factsOf(skill).map((fact) => ({ ...skill, fact })));
  return all.filter(({ fact }, index) => all.findIndex((other) => other.fact === fact) === index);
}

/** Whether a request is for one of a table's first rows, when those have had their third of the game. */
const isOneFirstRowTooMany = (game: GameSoFar, skill: Skill): boolean =>
  isFirstRows(skill) &&
  game.tried.filter(({ question: { teaches }, isRight }) => isRight && teaches && isFirstRows(teaches))
    .length >= A_THIRD;

/** What is new in a topic: every fact of a table that was never asked, or else the first step that is not passed. */
function newIn(game: GameSoFar, topic: string): QuestionRequest[] {
  const { estimates, knowledge } = game;
  if (isTable(topic)) return rowsOf(topic).filter(({ fact }) => !knowledge.hasMet(fact));
  const skill = skillsIn([topic]).find((each) => !estimates.isPassed(each));
  return skill && !estimates.isWeak(skill) ? [game.from(skill)] : [];
}

/** A question from a topic that has nothing new or due, with a cost that says how unwelcome it is. */
function steadyIn(game: GameSoFar, topic: string): { request: QuestionRequest; cost: number }[] {
  const { estimates, knowledge } = game;
  if (isTable(topic)) {
    return rowsOf(topic)
      .filter(({ fact }) => !game.wasJustAsked(fact))
      .map((request) => ({
        request,
        cost:
          game.timesAsked(request.fact) +
          (needOf(knowledge.historyOf(request.fact)) > 0 ? PENALTY.weak : 0) +
          (isOneFirstRowTooMany(game, request) ? PENALTY.easyRow : 0),
      }));
  }
  const skills = skillsIn([topic]);
  const likely = skills.filter((skill) => !estimates.isWeak(skill) && estimates.chanceOf(skill) >= LIKELY);
  if (likely.length === 0) return [{ request: game.from(present(skills[0])), cost: PENALTY.weak }];
  return likely
    .map((skill) => game.from(skill))
    .map((request) => ({ request, cost: request.fact ? game.timesAsked(request.fact) : 0 }));
}

export function onFewTopics(game: GameSoFar, topics: readonly string[]): QuestionRequest {
  const { knowledge, estimates } = game;
  const steady = (among: readonly string[]): QuestionRequest | undefined =>
    game.best(
      among.flatMap((topic) => steadyIn(game, topic)),
      ({ request: { topic, step, fact }, cost }) => [
        cost,
        fact !== undefined && game.isEasy(fact),
        game.timesOn(topic),
        isTable(topic) ? step === 0 : -step,
        fact ? knowledge.historyOf(fact).lastAt : 0,
      ],
    )?.request;
  const fresh = (): QuestionRequest | undefined =>
    game.best(
      topics.flatMap((topic) => newIn(game, topic)),
      (request) => [game.isOneTooMany(request), game.timesOn(request.topic), request.step],
    );
  const star = (): QuestionRequest | undefined =>
    game.best(
      skillsIn(topics)
        .filter((skill) => estimates.isPassed(skill))
        .flatMap((skill) => towardsStar(game, skill) ?? [])
        .filter(({ request }) => !game.isOneTooMany(request)),
      ({ request, needed }) => [game.timesOn(request.topic), needed],
    )?.request;
  const left = game.place >= LATEST_FIRST_TURN ? topics.filter((topic) => game.timesOn(topic) === 0) : [];

  return present(
    (goesBackAt(game.place) ? weakness(game, topics) : steady(left)) ??
      fresh() ??
      star() ??
      review(game, skillsIn(topics)) ??
      steady(topics),
  );
}
