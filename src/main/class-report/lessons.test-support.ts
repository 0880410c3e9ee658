// Fills a folder with classes, weeks of shows and practice. The shows and games are played through the real rules.
import { randomUUID } from 'node:crypto';
import type { ShownClass } from '../../contract/classes';
import { after, enter, NEXT, QUIZ, recordOf } from '../../engine/hosting/hosted.test-support';
import type { QuizOptions } from '../../engine/hosting/options';
import { questionsOf } from '../../engine/hosting/questions';
import type { HostedRecord } from '../../engine/hosting/record';
import { controlsOf } from '../../engine/hosting/controls';
import { replayHosted } from '../../engine/hosting/rules';
import { isOver, type HostedState } from '../../engine/hosting/state';
import { seatsFor, type Person } from '../../engine/hosting/seat';
import { DAY_MS } from '../../engine/learning/history';
import { LETTERS, type Letter, type Question } from '../../engine/questions/question';
import { storeQuestion } from '../../engine/questions/stored/stored-question';
import { topicQuestions } from '../../engine/questions/topics/questions';
import { topicsAt } from '../../engine/questions/topics/table';
import { randomStream } from '../../engine/random-stream';
import { newRecord } from '../../engine/records/record';
import { present, unwrap } from '../../engine/result';
import { momentAt } from '../clock';
import type { RunningCopy } from '../running-copy.test-support';
import { saveGame } from '../storage/sql/games';
import { countShow } from '../storage/sql/show-answers';
import { digestOfEvents, putShow } from '../storage/sql/shows';

export interface Lesson {
  /** The ids of some topics, or any source of multiple-choice questions. */
  on: string[] | QuizOptions['source'];
  length: number;
  seed?: number;
  /** The class's teams play, and not each pupil. */
  inTeams?: boolean;
  absent?: string[];
}

/** Whether a pupil or a team is right. Null leaves them with no answer entered. Teams are named "Team 1" and so on. */
export type Knows = (name: string, question: Question, index: number) => boolean | null;

const letterFor = ({ answer }: Question, isRight: boolean): Letter =>
  present(LETTERS.find((letter) => (letter === answer) === isRight));

export function lessonRecord(schoolClass: ShownClass, lesson: Lesson): HostedRecord {
  const { on, length, seed = 1, inTeams = false, absent = [] } = lesson;
  const everyone = schoolClass.pupils.map(({ id, name }): Person => ({ name, playerId: id }));
  const pupils = everyone.filter(({ name }) => !absent.includes(name));
  const entrants = inTeams
    ? schoolClass.teams.map(({ memberIds }, index) => ({
        name: `Team ${index + 1}`,
        members: pupils.filter(({ playerId }) => memberIds.includes(present(playerId))),
      }))
    : pupils.map((pupil) => ({ ...pupil, members: [] }));
  const source = Array.isArray(on) ? ({ mode: 'topics', topics: on } as const) : on;
  return {
    ...recordOf({ ...QUIZ, source, length, isIndividual: !inTeams, standings: 'end' }, 1, seed),
    seats: seatsFor(entrants),
    schoolClass: { id: schoolClass.id, name: schoolClass.name },
    pupils,
    absent: everyone.filter(({ name }) => absent.includes(name)),
  };
}

function playedOut(record: HostedRecord, knows: Knows): HostedState {
  let state = unwrap(replayHosted(record));
  const playUntil = (isThere: () => boolean): void => {
    while (!isThere()) state = after(state, NEXT);
  };
  for (const [index, question] of questionsOf(record.options as QuizOptions, record.seed).entries()) {
    playUntil(() => state.play.phase === 'choices');
    for (const [position, { name }] of state.seats.entries()) {
      const isRight = knows(name, question, index);
      if (isRight !== null) state = after(state, enter(position, letterFor(question, isRight)));
    }
    playUntil(() => state.play.phase === 'reveal');
  }
  playUntil(() => controlsOf(state).next === null);
  return state;
}

/** Stores a whole show at `copy.now`, in one action. Returns its id. */
export function holdLesson(copy: RunningCopy, schoolClass: ShownClass, lesson: Lesson, knows: Knows): string {
  const state = playedOut({ ...lessonRecord(schoolClass, lesson), startedAt: copy.now }, knows);
  const game = { id: randomUUID(), playedAt: copy.now, record: state.record };
  copy.act(() =>
    copy.storage.database.write((db) => {
      putShow(db, game, isOver(state));
      countShow(db, game.id, { state, digest: digestOfEvents(game.record.events) });
    }),
  );
  return game.id;
}

/** Stores a player's fifteen answers on some topics, a second apart from `copy.now`. */
export function practiseAlone(
  copy: RunningCopy,
  playerId: string,
  { on, seed = 1 }: { on: string[]; seed?: number },
  knows: (question: Question, index: number) => boolean,
): void {
  const [questions, startedAt] = [topicQuestions(on, seed), copy.now];
  const options = { mode: 'practice', asked: questions.map(storeQuestion) } as const;
  const moves = questions.map((question, index) => letterFor(question, knows(question, index)));
  const record = { ...newRecord({ show: 'millionaire', options }, seed), moves } as ReturnType<
    typeof newRecord
  >;
  const times = { startedAt, finishedAt: startedAt + 15_000, playingMs: 15_000 };
  const game = {
    id: randomUUID(),
    playerId,
    origin: { kind: 'random' } as const,
    ...times,
    record,
    winnings: 0,
  };
  copy.act(() =>
    copy.storage.database.write((db) =>
      saveGame(db, game, 'open', (turn) => momentAt(startedAt + turn * 1000)),
    ),
  );
}

const NAMES =
  `Amara Ben Carlos Daisy Elif Femi Grace Hiro Isla Jamal Kiran Lucía Mateo Noor Oscar Priya Quinn Rosa Sami Tariq
  Uma Viktor Wen Ximena Yusuf Zoe 小明 Émile`.split(/\s+/);

export const pupilNames = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => {
    const [name, round] = [present(NAMES[index % NAMES.length]), Math.floor(index / NAMES.length)];
    return round === 0 ? name : `${name} ${round + 1}`;
  });

export interface Term {
  weeks: number;
  showsAWeek: number;
  /** How many pupils practise alone each week. */
  practising?: number;
  /** Each show is on three of these, and each week moves on by one. */
  topics?: string[];
  seed?: number;
}

/**
 * Gives a class some weeks of lessons that end in the week of `copy.now`. Every seventh pupil finds everything hard, every
 * third topic is hard for all, and each topic gets easier as it comes round again. Every fourth show is for teams, and
 * most have an absence.
 */
export function fillWeeks(copy: RunningCopy, schoolClass: ShownClass, term: Term): void {
  const { weeks, showsAWeek, practising = 0, topics = topicsAt('standard'), seed = 1 } = term;
  const [end, luck, names] = [copy.now, randomStream(seed), schoolClass.pupils.map(({ name }) => name)];
  for (let week = 0; week < weeks; week++) {
    const on = [0, 1, 2].map((place) => present(topics[(week + place) % topics.length]));
    const knows = (name: string, { teaches }: Question): boolean => {
      const { topic } = present(teaches);
      const [isHard, struggles] = [topics.indexOf(topic) % 3 === 2, names.indexOf(name) % 7 === 3];
      return luck.below(100) < 92 - 10 * on.indexOf(topic) - 28 * Number(isHard) - 35 * Number(struggles);
    };
    const weekAt = end - (weeks - 1 - week) * 7 * DAY_MS;
    for (let show = 0; show < showsAWeek; show++) {
      copy.now = weekAt - (showsAWeek - show) * 120_000;
      const inTeams = (week * showsAWeek + show) % 4 === 3;
      const absent = names.length > 4 && luck.below(3) > 0 ? [luck.pick(names)] : [];
      holdLesson(copy, schoolClass, { on, length: 15, seed: luck.below(2 ** 30), inTeams, absent }, knows);
    }
    copy.now = weekAt - 60_000;
    for (const { id, name } of luck.shuffled(schoolClass.pupils).slice(0, practising))
      practiseAlone(copy, id, { on, seed: luck.below(2 ** 30) }, (question) => knows(name, question));
  }
  copy.now = end;
}
