import type { Answer, Learnable } from '../../../engine/learning/answers';
import { isKnown, NEVER_ASKED, withAnswer, type History } from '../../../engine/learning/history';
import type { Moment } from '../../../engine/moment';
import type { FinishedGame } from '../../../engine/records/saved-game';
import { withGame, type Scores } from '../../../engine/records/scores';
import { localDay } from '../../clock';
import type { Connection } from './connection';
import { findKnowledge, putKnowledge } from './knowledge';
import { putStanding, scoresOf } from './standings';

/**
 * The totals are saved when more than this many knowledge rows are held, which limits the memory that an import uses.
 */
const MOST_HELD = 20_000;

/**
 * Counts games and answers into the players' standings and knowledge. Each row is read once and written at `save`,
 * because an import would otherwise rewrite the same few rows for every game. Use an instance within one transaction
 * only, since its rows would be out of date in the next.
 */
export class RunningTotals {
  private readonly standings = new Map<string, { finished: number; scores: Scores }>();
  private readonly knowledge = new Map<
    string,
    { playerId: string; item: Learnable; history: History; learnedIn: string | null }
  >();

  constructor(private readonly db: Connection) {}

  /**
   * Counts a finished game. Call this before the game is stored as finished. Otherwise a standing that has to be
   * rebuilt from the stored games would count it twice.
   */
  countFinished(game: FinishedGame): void {
    const { finished, scores } = this.standings.get(game.playerId) ?? {
      finished: 0,
      scores: scoresOf(this.db, game.playerId),
    };
    this.standings.set(game.playerId, {
      finished: finished + 1,
      scores: withGame(scores, game, localDay(game.finishedAt)),
    });
  }

  countAnswer(
    { id, playerId }: { id: string; playerId: string },
    item: Learnable,
    answer: Answer,
    when: Moment,
  ): void {
    const key = `${playerId} ${item.kind} ${item.key}`;
    const held = this.knowledge.get(key);
    const history = withAnswer(
      (held ?? findKnowledge(this.db, playerId, item))?.history ?? NEVER_ASKED,
      answer,
      when,
    );
    this.knowledge.set(key, {
      playerId,
      item,
      history,
      learnedIn: held?.learnedIn ?? (isKnown(history) ? id : null),
    });
    if (this.knowledge.size > MOST_HELD) this.save();
  }

  save(): void {
    for (const [playerId, { finished, scores }] of this.standings)
      putStanding(this.db, playerId, finished, scores);
    for (const { playerId, item, history, learnedIn } of this.knowledge.values())
      putKnowledge(this.db, playerId, { ...item, history }, learnedIn);
    this.standings.clear();
    this.knowledge.clear();
  }
}
