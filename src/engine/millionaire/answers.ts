// Finds what a game of Millionaire says about its player, for Progress and for drawing from packs.

import type { PlayedGame } from '../game';
import { mathsIn, type Answer } from '../learning/answers';
import { keyOfPackQuestion } from '../questions/packs/key';
import { present } from '../result';
import { modeOf } from './modes';
import { isAid, isResponse, type MillionaireMove } from './moves';
import type { MillionaireOptions } from './options';
import { playRecorded } from './practice';
import { aidsAt, currentQuestion, firstTriesOf, start, type MillionaireState } from './rules';

type Played = PlayedGame<MillionaireOptions, MillionaireMove>;

export function replayWithAnswers(
  { options, seed, moves }: Played,
  fromTurn: number,
): { state: MillionaireState; answers: Answer[] } | null {
  const mode = modeOf(options);
  // Drawing is the slow part, and most games end early. Each move can bring at most one more question.
  let state = start(mode.format, mode.draw(seed, Math.min(moves.length + 1, mode.format.ladder.length)));
  const answers: Answer[] = [];
  for (const [turn, move] of moves.entries()) {
    const next = playRecorded(state, move);
    if (!next.ok) return null;
    const index = state.replies.length;
    const isFirstTry = isResponse(move) && !state.misses[index];
    const maths = isFirstTry && turn >= fromTurn && mathsIn(currentQuestion(state));
    if (maths) {
      const isRight = present(firstTriesOf(next.value)[index]);
      answers.push({ turn, ...maths, isRight, isAided: aidsAt(state, index).length > 0 });
    }
    state = next.value;
  }
  return { state, answers };
}

export function packKeysSeenIn({ options, moves }: Played): string[] {
  if (!('drawn' in options)) return [];
  const seen = options.drawn?.questions.slice(0, moves.filter((move) => !isAid(move)).length);
  return seen?.map(keyOfPackQuestion) ?? [];
}
