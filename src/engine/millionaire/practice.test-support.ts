import { replay } from '../game';
import { NEW_LEARNER, type Learner } from '../learning/planner';
import { newRecord, withMove, type GameRecord } from '../records/record';
import { unwrap } from '../result';
import type { MillionaireMove } from './moves';
import type { MillionaireOptions } from './options';
import { practiceOn } from './practice';
import type { MillionaireState } from './rules';
import { millionaire } from './show';

type Game = MillionaireState & { record: GameRecord & { show: 'millionaire' } };

function gameOf(record: GameRecord): Game {
  if (record.show !== 'millionaire') throw new Error('Not a game of Millionaire');
  return { ...unwrap(replay(millionaire, record)), record };
}

/** A new game's state, together with its record. Practice needs the record in order to make a move. */
export const startLive = (options: MillionaireOptions, seed: number): Game =>
  gameOf(newRecord({ show: 'millionaire', options }, seed));

/** The options of a new player's Practice on some topics. */
export const practiceOfNewPlayer = (topics: string[], seed = 1): MillionaireOptions =>
  practiceOn({ on: 'topics', topics }, seed, NEW_LEARNER);

export const playLive = ({ record }: Game, move: MillionaireMove, learner?: Learner): Game =>
  gameOf(unwrap(withMove(record, move, learner)).record);
