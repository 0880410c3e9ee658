// The table of kinds of question. The types and schemas below are derived from it, so a new kind needs only an entry.

import * as v from 'valibot';
import { choice } from './choice';
import type { QuestionKind } from './kind';
import { number } from './number';
import { order } from './order';

const QUESTION_KINDS = { choice, number, order };

type AnyKind = (typeof QUESTION_KINDS)[keyof typeof QUESTION_KINDS];
const ALL_KINDS: AnyKind[] = Object.values(QUESTION_KINDS);

/** Checks the fields of a stored question that belong to its kind: `kind`, `choices`, `answer` and any others. */
export const KindFieldsSchema = v.union(ALL_KINDS.map(({ fieldsSchema }) => fieldsSchema));
export type KindFields = v.InferOutput<typeof KindFieldsSchema>;

/** Checks that a value has the form of a response to some kind of question. */
export const ResponseSchema = v.union(ALL_KINDS.map(({ responseSchema }) => responseSchema));
/** What a player or a seat gives to a question, such as the letter of a choice. */
export type Response = v.InferOutput<typeof ResponseSchema>;

/** The part of a question's `KindFields` that a viewer may see before the answer is revealed. */
export type ShownFields = ReturnType<AnyKind['shownFields']>;

/** The kind that a question belongs to. Give its methods only that same question. */
export const kindOfQuestion = ({ kind }: Pick<KindFields, 'kind'>): QuestionKind<KindFields, ShownFields> =>
  QUESTION_KINDS[kind];
