// Turns the set-up screen's request into the record of a new show. The record gets its own copy of the board, the ladder,
// the drawn questions and the pupils' names, so that editing those later never changes the show.
import type { ShownClass } from '../../contract/classes';
import { BUILT_IN_BOARDS, type BoardChoice } from '../../engine/deal/boards';
import { rungsIn, type OwnLadder } from '../../engine/hosting/ladder';
import { FEWEST_RUNGS, MOST_HOSTED_QUESTIONS } from '../../engine/hosting/limits';
import type { HostedOptions, QuizOptions } from '../../engine/hosting/options';
import type { Plan } from '../../engine/hosting/plan';
import type { PrizeList } from '../../engine/hosting/prize-lists';
import type { NewShow } from '../../engine/hosting/record';
import type { ShowRequest } from '../../engine/hosting/show-request';
import { drawForRoom } from '../../engine/questions/packs/draw';
import { RULES_VERSION } from '../../engine/records/record';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import type { Library } from '../packs/library';
import { packOf } from '../storage/sql/packs';
import { isPlayedByIndividuals, seatingFor } from './seating';

/** The stored things that a request refers to. */
export interface ShowSources {
  lists: readonly PrizeList[];
  library: Library;
  words: Words;
  schoolClass?: ShownClass;
  /** When this room last had each question of the request's pack, by its key. */
  askedAt?: ReadonlyMap<string, number>;
}

function boardFor({ boardId }: Plan, lists: readonly PrizeList[]): BoardChoice {
  const own = lists.find(({ id }) => id === boardId);
  if (own?.kind !== 'board') return BUILT_IN_BOARDS.find((board) => board === boardId) ?? 'us';
  const { name, unit, prizes, hidesValues } = own;
  return { name, unit, prizes, hidesValues };
}

function ladderFor({ ladderId }: Plan, lists: readonly PrizeList[]): OwnLadder | null {
  const own = lists.find(({ id }) => id === ladderId);
  return own?.kind === 'ladder' ? { name: own.name, unit: own.unit, rungs: own.rungs } : null;
}

function packSourceFor(
  { way, packId, length, pickedIds }: ShowRequest,
  rungs: number,
  seed: number,
  { library, words, askedAt = new Map() }: ShowSources,
): Result<QuizOptions['source'], Message> {
  return andThen(library.open(packId), (pack) => {
    const picked =
      pickedIds &&
      new Set(pack.entries.filter(({ id }) => pickedIds.includes(id)).map(({ question }) => question));
    const count = way === 'hot-seat' ? rungs : (picked?.size ?? length ?? MOST_HOSTED_QUESTIONS);
    const questions = drawForRoom(packOf(pack), seed, { count, askedAt, picked });
    if (questions.length < FEWEST_RUNGS)
      return refuse(message(picked ? 'setUp.pickMore' : 'packs.tooFew', { fewest: FEWEST_RUNGS }));
    const title = pack.title.trim() || words.t('packs.untitled');
    return ok({ mode: 'pack', packId, drawn: { title, edition: pack.edition, questions } });
  });
}

/** With no topic chosen, the level is asked. The set-up screen says so, and can then always be started. */
function sourceFor(
  request: ShowRequest,
  rungs: number,
  seed: number,
  sources: ShowSources,
): Result<QuizOptions['source'], Message> {
  const { way, from, level, topics, quiz, length } = request;
  if (from === 'quiz') {
    const count = way === 'hot-seat' ? rungs : (length ?? rungs);
    return ok({ ...quiz, questions: sources.library.quiz.drawNew({ ...quiz, count }, seed) });
  }
  if (from === 'pack') return packSourceFor(request, rungs, seed, sources);
  return ok(from === 'topics' && topics.length > 0 ? { mode: 'topics', topics } : { mode: level });
}

/** A plan has the choices of every hosted mode. The options take only those of the mode that is played. */
function optionsFor(
  request: ShowRequest,
  seed: number,
  sources: ShowSources,
): Result<HostedOptions, Message> {
  const { way, banker, countdown, missDrops, standings, lifelinesOff } = request;
  const seats = {
    ...(isPlayedByIndividuals(request, sources.schoolClass) && { isIndividual: true }),
    ...(request.hasPhones && { hasPhones: true }),
  };
  if (way === 'deal') return ok({ way, ...seats, banker, board: boardFor(request, sources.lists) });
  const ladder = ladderFor(request, sources.lists);
  return andThen(sourceFor(request, rungsIn(ladder), seed, sources), (source): Result<QuizOptions, never> => {
    const quiz = { way, source, ladder, countdown, missDrops };
    if (way === 'hot-seat') return ok({ ...quiz, ...seats, lifelinesOff });
    const drawn = 'drawn' in source ? source.drawn : source;
    const length = 'questions' in drawn ? drawn.questions.length : (request.length ?? rungsIn(ladder));
    const speed = request.hasPhones && request.breaksTiesBySpeed && { breaksTiesBySpeed: true };
    return ok({ ...quiz, ...seats, length, standings, ...speed });
  });
}

export function recordFor(
  request: ShowRequest,
  seed: number,
  sources: ShowSources,
): Result<NewShow, Message> {
  return andThen(seatingFor(request, sources.schoolClass, sources.words), (seating) =>
    andThen(optionsFor(request, seed, sources), (options) =>
      ok({ rules: RULES_VERSION, options, ...seating, look: request.look, seed, events: [] }),
    ),
  );
}
