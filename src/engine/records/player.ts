import * as v from 'valibot';
import { TEMPERAMENTS } from '../deal/advisor/temperament';
import { PracticeChoiceSchema } from './practice-choice';
import { QuizChoiceSchema, type QuizChoice } from '../questions/quiz/choice';
import { starterPackWith } from '../questions/quiz/starter-packs';
import { LEVELS, OPERATIONS, USUAL_LEVEL, type Level } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { TOPIC_IDS } from '../questions/topics/table';
import { ok, refuse, type Result } from '../result';
import type { Show } from '../show-ids';
import { forEachShow, rulesOf, type TypesOf } from '../shows';
import { BADGES } from './badges';
import { IdSchema } from './id';

export const MAX_NAME_LENGTH = 40;

type UsualOptions = { [S in Show]: TypesOf<S>['remembered'] };

/** A player who was stored before a show existed gets its usual options. */
const usualOptionsEntries = forEachShow((show) =>
  v.optional(rulesOf(show).schemas.remembered, rulesOf(show).usual),
) as unknown as {
  [S in Show]: v.GenericSchema<unknown, UsualOptions[S]>;
};

export const RememberedSchema = v.object({
  ...usualOptionsEntries,
  /** What the player chose for practice in the first release. Its level and tables apply until they choose new ones. */
  practice: PracticeChoiceSchema,
  /** The level that the player last chose. It is kept while they play on a pack or on topics. */
  level: v.optional(v.picklist(LEVELS)),
  /** The player's Quiz. It is kept beside Millionaire's options, so that changing from one to the other loses neither. */
  quiz: v.optional(QuizChoiceSchema),
  /** Whether Millionaire's card on Home is turned to the Quiz. */
  playsQuiz: v.optional(v.boolean()),
  /** The topics that are ticked on the Learn screen. */
  topics: v.optional(TopicsSchema),
  temperament: v.picklist(TEMPERAMENTS),
  /** The badge that the player chose to wear. */
  badge: v.optional(v.picklist(BADGES)),
});
export type Remembered = v.InferOutput<typeof RememberedSchema>;

export const PlayerSchema = v.object({
  id: IdSchema,
  name: v.pipe(v.string(), v.nonEmpty()),
  remembered: RememberedSchema,
});
export type Player = v.InferOutput<typeof PlayerSchema>;

export const newPlayer = (id: string, name: string): Player => ({
  id,
  name,
  remembered: {
    ...(forEachShow((show) => rulesOf(show).usual) as UsualOptions),
    practice: { level: 'junior', operations: [...OPERATIONS], tables: [] },
    temperament: 'balanced',
  },
});

const levelPlayed = ({ millionaire }: Remembered): Level | undefined =>
  millionaire.mode === 'starter-2' ? 'starter' : LEVELS.find((level) => level === millionaire.mode);

export const levelOf = (remembered: Remembered): Level =>
  levelPlayed(remembered) ?? remembered.level ?? USUAL_LEVEL;

/** Until a player chooses, the Quiz is for children if their sums are. */
export const quizOf = (remembered: Remembered): QuizChoice =>
  remembered.quiz ?? {
    mode: ['starter', 'junior'].includes(levelOf(remembered)) ? 'quiz-children' : 'quiz-adults',
    subjects: [],
  };

/** A player who last chose a starter pack gets the Quiz on its subject, with their level's sums beside it. */
export function withoutStarterPack(remembered: Remembered): Remembered {
  const { millionaire } = remembered;
  const pack = millionaire.mode === 'pack' && starterPackWith(millionaire.packId);
  if (!pack) return remembered;
  const quiz = { ...quizOf(remembered), subjects: pack.subjects };
  return { ...remembered, millionaire: { mode: levelOf(remembered) }, quiz, playsQuiz: true };
}

/**
 * The first release did not ask for a level. For a player from that release, any game but the usual one counts as a
 * choice.
 */
export const hasChosenLevel = (remembered: Remembered): boolean =>
  remembered.level !== undefined ||
  remembered.millionaire.mode === 'classic' ||
  levelOf(remembered) !== USUAL_LEVEL;

export function tickedTopicsOf({ topics, practice: { operations, tables } }: Remembered): string[] {
  if (topics) return topics;
  const ticked = tables.flatMap((table) => [
    operations.includes('multiply') && `times-${table}`,
    operations.includes('divide') && `divide-${table}`,
  ]);
  return TOPIC_IDS.filter((id) => ticked.includes(id));
}

/**
 * Applies a change to what is remembered. It keeps `level` equal to the level in Millionaire's options, and keeps a
 * game on topics equal to the ticked topics.
 */
export function withRemembered(before: Remembered, change: Partial<Remembered>): Remembered {
  const after = { ...before, ...change };
  if (change.level && levelPlayed(after)) after.millionaire = { mode: change.level };
  if (change.millionaire)
    after.level = levelPlayed(after) ?? (hasChosenLevel(before) ? levelOf(before) : undefined);
  if (after.millionaire.mode === 'topics' && change.topics?.length)
    after.millionaire = { mode: 'topics', topics: change.topics };
  return after;
}

type Named = Pick<Player, 'name'>;

/** The form in which two names are compared. */
export const foldedName = (name: string): string => name.normalize().trim().toLowerCase();

export const byName = (a: Named, b: Named): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true });

const isTaken = (name: string, others: readonly Named[]): boolean =>
  others.some((player) => foldedName(player.name) === foldedName(name));

export type NameRefusal =
  { id: 'name.empty' | 'name.taken' } | { id: 'name.tooLong'; values: { most: number } };

export const lettersIn = (text: string): number => [...new Intl.Segmenter().segment(text)].length;

export function parseName(
  text: string,
  others: readonly Named[],
  most = MAX_NAME_LENGTH,
): Result<string, NameRefusal> {
  const name = text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return refuse({ id: 'name.empty' });
  if (lettersIn(name) > most) return refuse({ id: 'name.tooLong', values: { most } });
  return isTaken(name, others) ? refuse({ id: 'name.taken' }) : ok(name);
}

/** Returns the name if it is free, and otherwise the name with the lowest number that makes it different. */
export function distinctName(name: string, others: readonly Named[]): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate, others); number++) candidate = `${name} ${number}`;
  return candidate;
}
