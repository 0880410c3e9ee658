import type { Gains } from '../../contract/learning';
import type { PracticeRequest } from '../../engine/learning/focus';
import type { Knowledge } from '../../engine/learning/knowledge';
import { topicsOf, type Progress } from '../../engine/learning/progress';
import { playAndAdapt } from '../../engine/millionaire/practice';
import type { MillionaireMove } from '../../engine/millionaire/moves';
import { endingOf, firstTriesOf, openResponses } from '../../engine/millionaire/rules';
import { millionaire } from '../../engine/millionaire/show';
import type { Question } from '../../engine/questions/question';
import type { Level } from '../../engine/questions/syllabus';
import { randomStream } from '../../engine/random-stream';
import { newPlayer, withRemembered, type Player } from '../../engine/records/player';
import { RULES_VERSION } from '../../engine/records/record';
import type { FinishedGame } from '../../engine/records/saved-game';
import { present, unwrap } from '../../engine/result';
import { momentAt } from '../clock';
import { MemoryCopy } from '../storage/memory-copy';
import { saveGame } from '../storage/sql/games';
import { knowledgeOf } from '../storage/sql/knowledge';
import { addPlayer } from '../storage/sql/players';
import { gainsIn, learnerOf, practiceFor, progressOf } from './learning';

export type Asked = Question & { isRight: boolean };

/** The children share one database, because making one takes longer than a game. */
const { db } = MemoryCopy.empty();
let children = 0;

/**
 * A simulated child, who plays Practice through the real planning and storing. `chanceOn` gives the chance in 100 of a
 * right answer, where 25 is a guess. A picture does not help, and the child never learns.
 */
export class Child {
  private readonly player: Player;
  private games: FinishedGame[] = [];

  constructor(
    private readonly seed: number,
    level: Level,
    public chanceOn: (question: Question) => number,
  ) {
    const player = newPlayer(`child-${++children}`, `Child ${children}`);
    this.player = { ...player, remembered: withRemembered(player.remembered, { level }) };
    addPlayer(db, this.player, 0);
  }

  get knowledge(): Knowledge {
    return knowledgeOf(db, this.player.id);
  }

  get progress(): Progress {
    return progressOf(db, this.player.id);
  }

  /** How many stars each topic has. */
  get stars(): Record<string, number> {
    return Object.fromEntries(
      topicsOf(this.knowledge).map(({ id, stars }) => [id, stars.filter(Boolean).length]),
    );
  }

  /** What the latest game ended on. */
  get gains(): Omit<Gains, 'newBest'> {
    return gainsIn(db, present(this.games.at(-1)));
  }

  /** Plays one game. Returns each question, and whether the first try was right. */
  practise(day: number, request: PracticeRequest = { topics: [] }): Asked[] {
    const { player, games } = this;
    const startedAt = new Date(2027, 2, day, 16, games.length).getTime();
    const luck = randomStream(this.seed * 1000 + games.length);
    const seed = luck.below(2 ** 31);
    const learner = learnerOf(db, player.id, momentAt(startedAt));
    const setup = practiceFor(player, request, learner, seed);
    if (setup.show !== 'millionaire') throw new Error('Practice is a game of Millionaire');
    let { options } = setup;
    let state = millionaire.start(options, seed);
    const moves: MillionaireMove[] = [];
    while (!endingOf(state)) {
      const question = present(state.questions.at(-1));
      const wrong = openResponses(state).filter((response) => response !== question.answer);
      const move = luck.below(100) < this.chanceOn(question) ? question.answer : luck.pick(wrong);
      moves.push(move);
      ({ options, state } = unwrap(playAndAdapt({ options, seed }, state, move, learner)));
    }
    const game: FinishedGame = {
      id: `${player.id}-game-${games.length}`,
      playerId: player.id,
      origin: { kind: 'random' },
      startedAt,
      playingMs: 0,
      record: { show: 'millionaire', options, rules: RULES_VERSION, seed, moves },
      finishedAt: startedAt + moves.length,
      winnings: 0,
    };
    saveGame(db, game, 'open', (turn) => momentAt(startedAt + turn));
    this.games = [...games, game];
    const wereRight = firstTriesOf(state);
    return state.questions.map((question, index) => ({ ...question, isRight: present(wereRight[index]) }));
  }

  /** Plays a game on each of the first so many days. */
  days(count: number, topics: string[] = []): Asked[][] {
    return Array.from({ length: count }, (_, day) => this.practise(day + 1, { topics }));
  }

  /** Runs some games with other chances, and then forgets them, so that two futures of one child can be compared. */
  whatIf<T>(chanceOn: Child['chanceOn'], play: () => T): T {
    const before = { chanceOn: this.chanceOn, games: this.games };
    this.chanceOn = chanceOn;
    db.exec('SAVEPOINT what_if');
    try {
      return play();
    } finally {
      db.exec('ROLLBACK TO what_if; RELEASE what_if');
      Object.assign(this, before);
    }
  }
}
