// Practice on a level, or on more topics than one game can hold. It works on a few of them at a time.

import type { Skill } from '../questions/question';
import { LEVELS, type Level } from '../questions/syllabus';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn, stepOf, topicsAt } from '../questions/topics/table';
import { present } from '../result';
import { goesBackAt, LIKELY, type GameSoFar } from './game-so-far';
import { review, weakness } from './going-back';
import { isForStars, nearestStar, newStep } from './moving-on';
import { isTable } from './stars';

/** The topics that a game may ask. */
export interface Scope {
  /** The topics that the player should meet, however easy they are. */
  own: readonly string[];
  /** Topics for younger children, which are asked only near the player's reach. */
  below: readonly string[];
  /** Topics for older children, for a player who has nothing else left to do. */
  above: readonly string[];
}

export function scopeOf(level: Level): Scope {
  const index = LEVELS.indexOf(level);
  return {
    own: topicsAt(level),
    below: LEVELS.slice(0, index).flatMap(topicsAt),
    above: LEVELS.slice(index + 1).flatMap(topicsAt),
  };
}

/** A younger child's step is too easy to be worth asking when it is further than this below the player's reach. */
const STAGES_BELOW = 2;
/** Once a game has this many topics, it goes back only to those. */
const MOST_TOPICS = 5;
const FOUR_IN_FIVE = 0.8;
const NEARLY_SURE = 0.88;

const hasNextStep = ({ topic, step }: Skill): boolean => step + 1 < skillsIn([topic]).length;

/** A question that is neither new nor due, at which the player should do well. It keeps to the game's topics if it can. */
function steady(game: GameSoFar, skills: readonly Skill[]): QuestionRequest | undefined {
  const { estimates } = game;
  const canRiskMiss = game.canRiskMiss(game.tried, 1);
  const isWeakFull = game.hasHadWeakThird;
  const ranked = (skill: Skill): (number | boolean)[] => {
    const chance = estimates.chanceOf(skill);
    return [
      estimates.isWeak(skill),
      isWeakFull && estimates.weakStepIn(skill.topic) !== undefined,
      Math.max(0, (canRiskMiss ? LIKELY : NEARLY_SURE) - chance),
      // Answers that earn stars belong to the share that moves on. Here they would favour a child with no weakness.
      goesBackAt(game.place) && !game.knowledge.hasStar(skill),
      game.timesOn(skill.topic) === 0,
      Math.abs(chance - FOUR_IN_FIVE),
    ];
  };
  for (let left = skills; left.length > 0;) {
    const skill = present(game.best(left, ranked));
    const request = game.from(skill);
    const isRepeat = request.fact !== undefined && game.timesAsked(request.fact) > 0;
    if (!isRepeat && !game.isOneTooMany(request)) return request;
    left = left.filter((other) => other !== skill);
  }
  return undefined;
}

export function onManyTopics(game: GameSoFar, { own, below, above }: Scope): QuestionRequest {
  const { estimates, knowledge } = game;
  // A search for something that a struggling player can do must not scatter the game.
  const isCrowded =
    estimates.isStruggling &&
    new Set(game.tried.map(({ question }) => question.teaches?.topic)).size > MOST_TOPICS;
  // No topic gets more than a third of the game. That holds even for a weakness that shows only during the game.
  const withRoom = (topics: readonly string[]): string[] =>
    topics.filter((topic) => !game.isFull(topic) && (!isCrowded || game.timesOn(topic) > 0));
  const isNear = (skill: Skill): boolean => stepOf(skill).stage >= estimates.reach - STAGES_BELOW;
  const suits = (skill: Skill): boolean => !below.includes(skill.topic) || isNear(skill);
  const wasAsked = (skill: Skill): boolean => knowledge.ofSkill(skill).asked > 0;
  const atLevel = withRoom([...own, ...below]);
  // A later level's topic counts once the player has begun it, if it is not still far above them.
  const begunAbove = withRoom(above).filter((topic) =>
    skillsIn([topic]).some((skill) => wasAsked(skill) && !estimates.isBeyond(skill)),
  );
  const topics = [...atLevel, ...begunAbove];

  // When the game is going badly, only steps that the player will probably get right move on.
  const isWelcome = (skill: Skill): boolean => suits(skill) && (!game.needsSuccess || game.isSafe(skill));
  // A success is no comfort if it comes from a much younger child's sum.
  const isOldEnough = (skill: Skill): boolean =>
    !below.includes(skill.topic) || stepOf(skill).stage >= estimates.reach - 2 * STAGES_BELOW;
  const isPassed = (skill: Skill): boolean => estimates.isPassed(skill) && wasAsked(skill);

  const goBack = (): QuestionRequest | undefined => {
    const inGame = topics.filter((topic) => game.timesOn(topic) > 0);
    const among = inGame.length < MOST_TOPICS ? topics : inGame;
    const skills = skillsIn(among);
    return (
      (game.hasHadWeakThird ? undefined : weakness(game, among)) ??
      review(
        game,
        skills.filter((skill) => suits(skill) || isTable(skill.topic)),
      ) ??
      steady(
        game,
        skills.filter(
          (skill) => isOldEnough(skill) && (isPassed(skill) || (game.needsSuccess && game.isSafe(skill))),
        ),
      )
    );
  };
  const isFinished = (topic: string): boolean =>
    estimates.weakStepIn(topic) !== undefined ||
    skillsIn([topic])
      .slice(-1)
      .every((last) => knowledge.hasStar(last));
  const goAbove = (): QuestionRequest | undefined =>
    own.every(isFinished)
      ? newStep(game, withRoom(above), (skill) => isWelcome(skill) && !estimates.isBeyond(skill), false)
      : undefined;
  // A table's star takes many answers, so one that is far too easy waits until there is nothing new.
  const isWorthAStar = (skill: Skill): boolean =>
    isPassed(skill) && isWelcome(skill) && (!isTable(skill.topic) || isNear(skill) || !hasNextStep(skill));
  const moveOn = (): QuestionRequest | undefined =>
    (isForStars(game) ? nearestStar(game, topics, isWorthAStar) : undefined) ??
    newStep(game, withRoom(own), isWelcome, true) ??
    newStep(game, withRoom(below), isWelcome, true) ??
    nearestStar(game, topics, isWelcome) ??
    goAbove();

  return (
    (goesBackAt(game.place) ? goBack() : undefined) ??
    moveOn() ??
    steady(game, skillsIn(topics).filter(isOldEnough)) ??
    game.from(game.stream.pick(skillsIn(own)))
  );
}
