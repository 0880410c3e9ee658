// Practice on the things that Progress lists as needing work. They take turns, the weakest first.

import type { QuestionRequest } from '../questions/topics/questions';
import { present } from '../result';
import type { GameSoFar } from './game-so-far';
import { easedInto, missedFactIn } from './going-back';

/** A fact is asked at most this often in a game. More would test only the memory of the last few minutes. */
const MOST_REPEATS = 3;

export function onNeeds(game: GameSoFar, needs: readonly QuestionRequest[]): QuestionRequest {
  const turnsOf = ({ topic, fact }: QuestionRequest): number =>
    fact ? game.timesAsked(fact) : game.timesOn(topic);
  const ready = needs.filter(
    ({ fact }) => !fact || (!game.wasJustAsked(fact) && game.timesAsked(fact) < MOST_REPEATS),
  );
  const need = game.best(ready, (each) => [turnsOf(each), needs.indexOf(each)]);
  if (need?.fact) return need;
  // After a miss, a step gives way once to an easier one.
  if (need) return missedFactIn(game, game.timesOn(need.topic) > 0 ? easedInto(game, need) : need);
  // One or two facts cannot fill a game, so their neighbours go between them.
  const { topic, step } = present(needs[game.place % needs.length]);
  return game.from({ topic, step });
}
