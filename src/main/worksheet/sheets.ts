import type { Worksheet } from '../../contract/learning';
import { questionsToAskAgain } from '../../engine/hosting/play-again';
import { replayHosted } from '../../engine/hosting/rules';
import { workFor } from '../../engine/learning/weakest';
import { ladderOf, type Ladder } from '../../engine/millionaire/format';
import { successorOf } from '../../engine/millionaire/options';
import { millionaire } from '../../engine/millionaire/show';
import { withCounters } from '../../engine/questions/counters';
import type { Level } from '../../engine/questions/syllabus';
import { packQuestions } from '../../engine/questions/packs/questions';
import { FULL_GAME, mathsOf, type Question } from '../../engine/questions/question';
import type { QuizChoice } from '../../engine/questions/quiz/choice';
import { quizQuestions } from '../../engine/questions/quiz/questions';
import { questionsOn, topicQuestions } from '../../engine/questions/topics/questions';
import { isForEarlyYears, topicWith } from '../../engine/questions/topics/table';
import { randomStream } from '../../engine/random-stream';
import { gameCode } from '../../engine/records/game-code';
import { newRecord } from '../../engine/records/record';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import { nameOfAnotherGo } from '../../messages/hosted-subject';
import { listOf, message, type Message, type Value } from '../../messages/message';
import { nameOfQuiz } from '../../messages/quiz-name';
import type { Library } from '../packs/library';
import type { Players } from '../players/players';
import { knowledgeOf } from '../storage/sql/knowledge';
import { findHosted } from '../storage/sql/shows';
import type { Storage } from '../storage/storage';

/** One version of a worksheet. */
export interface SheetVersion {
  title: Value;
  questions: Question[];
  /** The prizes to print. It is null unless the sheet is a whole game. */
  ladder: Ladder | null;
  /** The game code that plays these questions in the app, if there is one. */
  code: string | null;
}

export interface SheetParts {
  storage: Storage;
  players: Players;
  library: Library;
}

/** More names than this would not fit a title. */
const MOST_TOPICS_NAMED = 3;
/** How many games to search for a question that is not yet on the sheet. A rung with very few sums may have none. */
const MOST_GAMES_TRIED = 12;

/**
 * A sheet of fifteen questions is the seed's own game. Any other sheet takes its questions from several games, spread
 * evenly over the rungs.
 */
function levelSheet(mode: Level, count: number, seed: number): SheetVersion {
  const title = message(`millionaire/${mode}.name`);
  if (count === FULL_GAME) {
    const options = successorOf({ mode }) ?? { mode };
    const { format, questions } = millionaire.start(options, seed);
    const code = gameCode(newRecord({ show: 'millionaire', options }, seed));
    return { title, questions: [...questions], ladder: format.ladder, code };
  }
  const stream = randomStream(seed);
  const games = Array.from({ length: MOST_GAMES_TRIED }, () =>
    millionaire.start({ mode }, stream.below(2 ** 31)),
  );
  const questions: Question[] = [];
  for (let place = 0; place < count; place++) {
    const rung = Math.floor(((place + 0.5) * FULL_GAME) / count);
    const offered = games.map((game) => present(game.questions[rung]));
    questions.push(
      offered.find((each) => questions.every((other) => mathsOf(other) !== mathsOf(each))) ??
        stream.pick(offered),
    );
  }
  return { title, questions, ladder: null, code: null };
}

function topicsSheet(topics: string[], count: number, seed: number): SheetVersion {
  const names = topics.map((id) => topicWith(id).name);
  const title = names.length > MOST_TOPICS_NAMED ? message('sheet.mixedTopics') : listOf(names);
  return { title, questions: topicQuestions(topics, seed, count), ladder: null, code: null };
}

function needsSheet(
  count: number,
  seed: number,
  { storage, players }: SheetParts,
): Result<SheetVersion, Message> {
  const { id, name } = players.current;
  const stream = randomStream(seed);
  return andThen(
    storage.readHistory((db) => workFor(knowledgeOf(db, id), count, stream)),
    (wanted) => {
      if (wanted.length === 0) return refuse(message('worksheet.nothingNeeded', { name }));
      const questions = questionsOn(wanted, stream);
      return ok({ title: message('sheet.forPlayer', { name }), questions, ladder: null, code: null });
    },
  );
}

const packSheet = (
  packId: string,
  count: number,
  seed: number,
  library: Library,
): Result<SheetVersion, Message> =>
  andThen(library.draw(packId, seed, { count }), ({ title, questions }) =>
    ok({
      title,
      questions: packQuestions(questions, seed),
      ladder: count === FULL_GAME ? ladderOf(questions.length) : null,
      code: null,
    }),
  );

/** A sheet is the seed's own game, whatever this computer has asked. Printing it uses up no question. */
function quizSheet(
  { mode, subjects }: QuizChoice,
  count: number,
  seed: number,
  library: Library,
): SheetVersion {
  const drawn = library.quiz.drawSeeded({ mode, subjects, count }, seed);
  return {
    title: nameOfQuiz({ mode, subjects }),
    questions: quizQuestions(drawn, seed),
    ladder: count === FULL_GAME ? ladderOf(drawn.length) : null,
    code: null,
  };
}

function showSheet(gameId: string, storage: Storage): Result<SheetVersion, Message> {
  const game = storage.database.read((db) => findHosted(db, gameId));
  if (!game) return refuse({ id: 'game.gone' });
  const state = replayHosted(game.record);
  const questions = state.ok ? questionsToAskAgain(state.value) : [];
  if (questions.length === 0) return refuse({ id: 'report.nothingMissed' });
  return ok({ title: nameOfAnotherGo(game.record), questions, ladder: null, code: null });
}

function sheetFor(
  { source, count }: Worksheet,
  seed: number,
  parts: SheetParts,
): Result<SheetVersion, Message> {
  switch (source.from) {
    case 'level':
      return ok(levelSheet(source.level, count, seed));
    case 'topics':
      return ok(topicsSheet(source.topics, count, seed));
    case 'needs':
      return needsSheet(count, seed, parts);
    case 'show':
      return showSheet(source.gameId, parts.storage);
    case 'quiz':
      return ok(quizSheet(source, count, seed, parts.library));
    case 'pack':
      return packSheet(source.packId, count, seed, parts.library);
  }
}

const withCountersIfEarly = (question: Question): Question =>
  question.teaches && isForEarlyYears(question.teaches.topic) ? withCounters(question) : question;

/** Draws every version of a worksheet. Each version uses the seed after that of the version before. */
export function sheetsFor(
  request: Worksheet,
  seed: number,
  parts: SheetParts,
): Result<SheetVersion[], Message> {
  const sheets: SheetVersion[] = [];
  for (let version = 0; version < request.versions; version++) {
    const sheet = sheetFor(request, version === 0 ? seed : (seed + version) >>> 0, parts);
    if (!sheet.ok) return sheet;
    sheets.push({ ...sheet.value, questions: sheet.value.questions.map(withCountersIfEarly) });
  }
  return ok(sheets);
}
