import * as v from 'valibot';
import { TEMPERAMENTS } from './advisor/temperament';
import { DealOptionsSchema } from './deal/options';
import { ContestOptionsSchema, OPERATIONS, PracticeChoiceSchema } from './millionaire/options';
import { ok, refuse, type Result } from './result';
import { IdSchema } from './saved-game';

const MAX_NAME_LENGTH = 40;

export const RememberedSchema = v.object({
  millionaire: ContestOptionsSchema,
  deal: DealOptionsSchema,
  practice: PracticeChoiceSchema,
  temperament: v.picklist(TEMPERAMENTS),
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
    millionaire: { mode: 'standard' },
    deal: { banker: 'tv' },
    practice: { level: 'junior', operations: [...OPERATIONS], tables: [] },
    temperament: 'balanced',
  },
});

const isTaken = (name: string, others: readonly Player[]): boolean =>
  others.some((player) => player.name.toLowerCase() === name.toLowerCase());

export function parseName(text: string, others: readonly Player[]): Result<string> {
  const name = text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return refuse('Type a name first.');
  if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH) {
    return refuse(`A name can have up to ${MAX_NAME_LENGTH} characters.`);
  }
  return isTaken(name, others) ? refuse('Another player already has that name.') : ok(name);
}

/** The name itself, or with the lowest number that tells it from the others. */
export function distinctName(name: string, others: readonly Player[]): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate, others); number++) candidate = `${name} ${number}`;
  return candidate;
}
