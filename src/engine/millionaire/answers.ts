// Finds what a game of Millionaire says about its player, for Progress and for drawing from packs.

import type { PlayedGame } from '../game';
import { mathsIn, type Answer, type PackAnswer } from '../learning/answers';
import { keyOfPackQuestion } from '../questions/packs/key';
import type { Question } from '../questions/question';
import { present } from '../result';
import { modeOf } from './modes';
import { isAid, isResponse, type MillionaireMove } from './moves';
import type { MillionaireOptions } from './options';
import { playRecorded } from './practice';
import { aidsAt, currentQuestion, firstTriesOf, start, type MillionaireState } from './rules';

type Played = PlayedGame<MillionaireOptions, MillionaireMove>;

type FirstTry<Asked> = Asked & Pick<Answer, 'turn' | 'isRight' | 'isAided'>;

/** Replays a game, and collects the first tries from a turn on. `describe` gives null for a question to leave out. */
function replayWithFirstTries<Asked>(
  { options, seed, moves }: Played,
  fromTurn: number,
  describe: (question: Question) => Asked | null,
): { state: MillionaireState; answers: FirstTry<Asked>[] } | null {
  const mode = modeOf(options);
  // Drawing is the slow part, and most games end early. Each move can bring at most one more question.
  let state = start(mode.format, mode.draw(seed, Math.min(moves.length + 1, mode.format.ladder.length)));
  const answers: FirstTry<Asked>[] = [];
  for (const [turn, move] of moves.entries()) {
    const next = playRecorded(state, move);
    if (!next.ok) return null;
    const index = state.replies.length;
    const isFirstTry = isResponse(move) && !state.misses[index];
    const asked = isFirstTry && turn >= fromTurn && describe(currentQuestion(state));
    if (asked) {
      const isRight = present(firstTriesOf(next.value)[index]);
      answers.push({ turn, ...asked, isRight, isAided: aidsAt(state, index).length > 0 });
    }
    state = next.value;
  }
  return { state, answers };
}

export const replayWithAnswers = (
  game: Played,
  fromTurn: number,
): { state: MillionaireState; answers: Answer[] } | null => replayWithFirstTries(game, fromTurn, mathsIn);

export function packAnswersIn(game: Played, fromTurn: number): PackAnswer[] {
  const pack = 'drawn' in game.options ? game.options.drawn?.title : undefined;
  if (pack === undefined) return [];
  return replayWithFirstTries(game, fromTurn, ({ text }) => ({ text, pack }))?.answers ?? [];
}

export function packKeysSeenIn({ options, moves }: Played): string[] {
  if (!('drawn' in options)) return [];
  const seen = options.drawn?.questions.slice(0, moves.filter((move) => !isAid(move)).length);
  return seen?.map(keyOfPackQuestion) ?? [];
}
