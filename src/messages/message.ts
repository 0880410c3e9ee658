import type { Phrase } from '../engine/questions/phrase';
import type { en } from './en';

export type MessageId = keyof typeof en;

/** `count` from the text that follows the brace in `{count}` or `{count, plural, …}`; nothing from a plural's branch. */
type NameAtStartOf<Text extends string> = Text extends `${infer Inside}}${string}`
  ? WithoutBranches<Inside extends `${infer Name},${string}` ? Name : Inside>
  : never;
type WithoutBranches<Name extends string> = Name extends `${string}${' ' | '#'}${string}` ? never : Name;
type ArgumentsOf<Text extends string> = Text extends `${string}{${infer Rest}`
  ? NameAtStartOf<Rest> | ArgumentsOf<Rest>
  : never;

type Arguments<Id extends MessageId> = ArgumentsOf<(typeof en)[Id]>;

/** Several things, with "and" before the last (`conjunction`) or only commas (`unit`). */
export interface List {
  items: readonly Value[];
  type: 'conjunction' | 'unit';
}

/** A line of maths, put into words for screen readers. */
interface Aloud {
  aloud: Value;
}

/** A string is shown as it is, so it must be the user's text or a sum, and never words of ours. */
export type Value = string | number | List | Aloud | Phrase | { id: MessageId; values?: object };

export type ValuesFor<Id extends MessageId> = [Arguments<Id>] extends [never]
  ? []
  : [values: Record<Arguments<Id>, Value>];

type PlainId = { [Id in MessageId]: [Arguments<Id>] extends [never] ? Id : never }[MessageId];
type WithValues<Id extends MessageId> = Id extends PlainId
  ? never
  : { id: Id; values: Record<Arguments<Id>, Value> };

/** Words as data. They become text only when drawn, in whichever language is chosen then. */
export type Message = { id: PlainId } | WithValues<MessageId>;

export const message = <Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): Message =>
  (values ? { id, values } : { id }) as Message;

export const listOf = (items: readonly Value[], type: List['type'] = 'unit'): List => ({ items, type });

export const aloud = (line: Value): Aloud => ({ aloud: line });
