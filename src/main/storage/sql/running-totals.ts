import { keyOfSkill, learnableOfStep, type Answer, type Learnable } from '../../../engine/learning/answers';
import { isKnown, NEVER_ASKED, withAnswer, type History } from '../../../engine/learning/history';
import { isSecure, mayBeGuessing, tableStepsWith } from '../../../engine/learning/stars';
import type { Moment } from '../../../engine/moment';
import type { Skill } from '../../../engine/questions/question';
import type { FinishedGame } from '../../../engine/records/saved-game';
import { withGame, type Scores } from '../../../engine/records/scores';
import { localDay } from '../../clock';
import type { Connection } from './connection';
import { findKnowledge, putKnowledge, type Learned } from './knowledge';
import { putStanding, scoresOf } from './standings';
import { latestTallyOf } from './tallies';

/**
 * The totals are saved when more than this many knowledge rows are held, which limits the memory that an import uses.
 */
const MOST_HELD = 20_000;

interface Game {
  id: string;
  playerId: string;
}

interface HeldRow {
  playerId: string;
  /** This is null while the row has only been read, so that it is not written back. */
  item: Learnable | null;
  history: History;
  /** For a step, whether it has its star. */
  wasKnown: boolean;
  learned: Learned | null;
}

/**
 * Counts games and answers into the players' standings and knowledge. Each row is read once and written at `save`,
 * because an import would otherwise rewrite the same few rows for every game. Use an instance within one transaction
 * only, since its rows would be out of date in the next.
 */
export class RunningTotals {
  private readonly standings = new Map<string, { finished: number; scores: Scores }>();
  private readonly knowledge = new Map<string, HeldRow>();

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

  countAnswer(game: Game, answer: Answer, when: Moment): void {
    for (const item of answer.learnables) {
      const held = this.held(game, item);
      held.item = item;
      held.history = withAnswer(held.history, answer, when);
      if (item.kind === 'step' && item.skill) this.awardStar(game, item.skill, when.at);
      else if (isKnown(held.history)) held.learned ??= { sourceId: game.id, at: when.at };
    }
    // A fact may be the last that another step was waiting for, even in another table. Classic names no step.
    const [fact, step] = answer.learnables;
    if (fact?.kind === 'fact' && step && isKnown(this.held(game, fact).history))
      for (const skill of tableStepsWith(fact.key)) this.awardStar(game, skill, when.at);
    if (this.knowledge.size > MOST_HELD) this.save();
  }

  /** Gives a step the star that it earned in a game elsewhere. */
  keepStar(game: Game, skill: Skill, at: number | null): void {
    const item = learnableOfStep(skill);
    const held = this.held(game, item);
    if (!held.wasKnown) Object.assign(held, { item, learned: { sourceId: game.id, at }, wasKnown: true });
  }

  save(): void {
    for (const [playerId, { finished, scores }] of this.standings)
      putStanding(this.db, playerId, finished, scores);
    for (const { playerId, item, history, learned } of this.knowledge.values())
      if (item) putKnowledge(this.db, playerId, { ...item, history }, learned);
    this.standings.clear();
    this.knowledge.clear();
  }

  private awardStar(game: Game, skill: Skill, at: number): void {
    const historyOf = (fact: string): History => this.held(game, { kind: 'fact', key: fact }).history;
    const { wasKnown, history } = this.held(game, { kind: 'step', key: keyOfSkill(skill) });
    if (wasKnown || !isSecure(skill, history, historyOf)) return;
    if (!mayBeGuessing(latestTallyOf(this.db, game.playerId))) this.keepStar(game, skill, at);
  }

  private held({ playerId }: Game, item: Pick<Learnable, 'kind' | 'key'>): HeldRow {
    const key = `${playerId} ${item.kind} ${item.key}`;
    let held = this.knowledge.get(key);
    if (!held) {
      const { history = NEVER_ASKED, wasKnown = false } = findKnowledge(this.db, playerId, item) ?? {};
      held = { playerId, item: null, history, wasKnown, learned: null };
      this.knowledge.set(key, held);
    }
    return held;
  }
}
