// Chooses each question of Practice, from what the player knew before and from their first tries in this game.
//
// No plan is made or stored. The questions are written into the game's record as they are asked, and replay never comes
// here. So these rules can be improved without breaking a stored game, even an unfinished one.

import type { Moment } from '../moment';
import { withCounters } from '../questions/counters';
import type { Question } from '../questions/question';

import { questionAfter, type QuestionRequest } from '../questions/topics/questions';
import { isForEarlyYears, stepOf } from '../questions/topics/table';
import { randomStream } from '../random-stream';
import { mathsIn } from './answers';
import { Estimates } from './estimates';
import { topicsIn, type Focus } from './focus';
import { GameSoFar, type Tried } from './game-so-far';
import { needOf } from './history';
import { Knowledge } from './knowledge';
import { onFewTopics } from './on-few-topics';
import { onManyTopics, scopeOf } from './on-many-topics';
import { onNeeds } from './on-needs';

/** What was known about the player at one moment. Main reads it once, when a game is begun or resumed. */
export interface Learner {
  knowledge: Knowledge;
  now: Moment;
  /** How many of this game's first tries the knowledge already holds. */
  counted: number;
}

export const NEW_LEARNER: Learner = { knowledge: new Knowledge([]), now: { at: 1, date: '' }, counted: 0 };

/** Up to this many chosen topics all get a turn in every game. */
const FEW_TOPICS = 5;
/** An odd number with mixed bits, which spreads the seeds of one game's questions apart. */
const SEED_STRIDE = 0x9e3779b9;

const isOnManyTopics = (focus: Focus): boolean =>
  focus.on === 'level' || (focus.on === 'topics' && topicsIn(focus).length > FEW_TOPICS);

function requestIn(game: GameSoFar, focus: Focus): QuestionRequest {
  if (focus.on === 'level') return onManyTopics(game, scopeOf(focus.level));
  if (focus.on === 'needs') return onNeeds(game, focus.needs);
  const own = topicsIn(focus);
  return isOnManyTopics(focus) ? onManyTopics(game, { own, below: [], above: [] }) : onFewTopics(game, own);
}

/** The youngest children always get a question's picture, and others get it for what they find hard. */
const needsPicture = ({ knowledge, estimates }: GameSoFar, { topic, fact }: QuestionRequest): boolean =>
  isForEarlyYears(topic) ||
  estimates.weakStepIn(topic) !== undefined ||
  (fact !== undefined && needOf(knowledge.historyOf(fact)) > 0);

export function nextQuestion(
  focus: Focus,
  seed: number,
  tried: readonly Tried[],
  learner: Learner,
): Question {
  const { counted, now } = learner;
  const answers = tried.slice(counted).map(({ question, isRight, isAided }) => ({
    learnables: mathsIn(question)?.learnables ?? [],
    isRight,
    isAided,
  }));
  const knowledge = learner.knowledge.after(answers, now);
  const easiest = Math.min(...topicsIn(focus).map((topic) => stepOf({ topic, step: 0 }).stage));
  // Each question has a random stream of its own, so no generator's state needs to be stored.
  const stream = randomStream(seed + tried.length * SEED_STRIDE);
  const game = new GameSoFar(
    tried,
    knowledge,
    new Estimates(knowledge, easiest),
    now,
    stream,
    isOnManyTopics(focus),
  );
  const request = requestIn(game, focus);
  const question = questionAfter(
    tried.map((each) => each.question),
    request,
    stream,
  );
  const isForStarter = focus.on === 'level' && focus.level === 'starter';
  return isForStarter || needsPicture(game, request) ? withCounters(question) : question;
}
