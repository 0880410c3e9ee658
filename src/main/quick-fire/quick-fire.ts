// Main's side of Quick fire. Main draws the facts, judges the answers and keeps the time (`live-round.ts`), and each
// answer is stored before its reply is sent. A round can set a best only if the window is there to ask for the bell. So
// a round that is left, or killed, needs no clearing up: its answers are stored, and it never becomes a full minute.

import { randomUUID } from 'node:crypto';
import type { QuickFireLobby, ShownRound } from '../../contract/quick-fire';
import { topicWith } from '../../engine/questions/topics/table';
import { factsFor, weakFactsIn, type FactChoice } from '../../engine/quick-fire/facts';
import { quickKeysIn } from '../../engine/quick-fire/quickness';
import { randomStream } from '../../engine/random-stream';
import { tickedTopicsOf, type Player } from '../../engine/records/player';
import { ok, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Clock } from '../clock';
import { randomSeed } from '../games/new-game';
import type { Players } from '../players/players';
import { knowledgeOf } from '../storage/sql/knowledge';
import { bestOf, latestChoiceOf, saveRound, timingsOf } from '../storage/sql/quick-fire';
import type { Storage } from '../storage/storage';
import { LiveRound } from './live-round';

const FIRST_CHOICE: FactChoice = { from: 'tables', multiply: [2], divide: [] };

/** The tables among the topics that are ticked on Learn, if there are any. */
function tickedTablesOf({ remembered }: Player): FactChoice | undefined {
  const tables = tickedTopicsOf(remembered).flatMap((id) => topicWith(id).table ?? []);
  const numbersOf = (wanted: string): number[] =>
    tables.filter(({ kind }) => kind === wanted).map(({ number }) => number);
  if (tables.length === 0) return undefined;
  return { from: 'tables', multiply: numbersOf('times'), divide: numbersOf('divide') };
}

export class QuickFire {
  private live: { round: LiveRound; player: Player } | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly players: Players,
    private readonly clock: Clock,
    private readonly newSeed: () => number = randomSeed,
  ) {}

  get lobby(): QuickFireLobby {
    const player = this.players.current;
    return this.storage.database.read((db) => ({
      choice: tickedTablesOf(player) ?? latestChoiceOf(db, player.id) ?? FIRST_CHOICE,
      needsWork: weakFactsIn(knowledgeOf(db, player.id)).map(({ text }) => text),
    }));
  }

  bestFor(choice: FactChoice): number | null {
    const { id } = this.players.current;
    return this.storage.database.read((db) => bestOf(db, id, choice));
  }

  /** Starts a round, and its clock. */
  start(choice: FactChoice, isTimed: boolean): Result<ShownRound, Message> {
    const player = this.players.current;
    const plan = this.storage.database.read((db) => {
      const [knowledge, timings] = [knowledgeOf(db, player.id), timingsOf(db, player.id)];
      const [facts, quickBefore] = [factsFor(choice, knowledge), quickKeysIn(knowledge, timings)];
      return { facts, timings, quickBefore, best: bestOf(db, player.id, choice) };
    });
    if (plan.facts.length === 0)
      return refuse({ id: choice.from === 'needs' ? 'quickFire.nothingWeak' : 'quickFire.chooseTables' });
    const round = new LiveRound(
      {
        id: randomUUID(),
        playerId: player.id,
        choice,
        startedAt: this.clock.now(),
        answers: [],
        isFullMinute: false,
      },
      { ...plan, isTimed, stream: randomStream(this.newSeed()) },
      this.clock,
    );
    this.live = { round, player };
    return this.change(round.record.id, () => {});
  }

  answer(roundId: string, turn: number, typed: number): Result<ShownRound, Message> {
    if (this.live?.round.record.id === roundId && this.live.round.turn !== turn)
      return refuse({ id: 'game.turnPlayed' });
    return this.change(roundId, (round) => round.enter(typed));
  }

  /** The window calls this when its own countdown ends. If time is left on main's clock, the round goes on. */
  checkClock(roundId: string): Result<ShownRound, Message> {
    return this.change(roundId, (round) => round.checkClock());
  }

  stop(roundId: string): Result<ShownRound, Message> {
    return this.change(roundId, (round) => round.stop());
  }

  private change(roundId: string, action: (round: LiveRound) => void): Result<ShownRound, Message> {
    if (this.live?.round.record.id !== roundId) return refuse({ id: 'game.notOnScreen' });
    const { round, player } = this.live;
    const before = round.record;
    action(round);
    const { record } = round;
    if (record !== before) this.players.writeFor(player, (db) => saveRound(db, record));
    const { database } = this.storage;
    return ok(
      round.shown(() =>
        database.read((db) => quickKeysIn(knowledgeOf(db, player.id), timingsOf(db, player.id))),
      ),
    );
  }
}
