// What a game's record says about its player. Each function asks the table of shows.

import type { Answer, PackAnswer } from '../learning/answers';
import type { Cents } from '../money';
import { rulesOf } from '../shows';
import { winningsOf, type GameRecord } from './record';

/**
 * What a game has paid, and the answers that were given from a turn on, found in one replay. Returns null if the game
 * does not replay.
 */
export function winningsAndAnswersIn(
  record: GameRecord,
  fromTurn: number,
): { winnings: Cents | null; answers: Answer[] } | null {
  const rules = rulesOf(record.show);
  if (!rules.replayWithAnswers) {
    const winnings = winningsOf(record);
    return winnings.ok ? { winnings: winnings.value, answers: [] } : null;
  }
  const replayed = rules.replayWithAnswers(record, fromTurn);
  return replayed && { winnings: rules.winningsIn(replayed.state), answers: replayed.answers };
}

/** The answers that were given from a turn on. A game that does not replay has none. */
export const answersIn = (record: GameRecord, fromTurn = 0): Answer[] =>
  rulesOf(record.show).replayWithAnswers?.(record, fromTurn)?.answers ?? [];

export const packAnswersIn = (record: GameRecord, fromTurn = 0): PackAnswer[] =>
  rulesOf(record.show).packs?.answersIn(record, fromTurn) ?? [];

export const packKeysSeenIn = (record: GameRecord): string[] =>
  rulesOf(record.show).packs?.keysSeenIn(record) ?? [];
