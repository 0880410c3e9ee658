// This folder holds every sentence that the app says. Code never builds text itself. It makes a `Message`, which is an
// id and some values, and `Words` (words.ts) turns that into text when it is drawn. A message can therefore cross from
// main to a window, and change language while it is on screen. The types below read each message's arguments from its
// English text, so a missing argument does not compile.

import type { Phrase } from '../engine/questions/phrase';
import type { en } from './en';

export type MessageId = keyof typeof en;

/**
 * Takes an argument's name from the text after a brace: `count` from `{count}` or `{count, plural, …}`. A plural's
 * branch gives no name.
 */
type NameAtStartOf<Text extends string> = Text extends `${infer Inside}}${string}`
  ? WithoutBranches<Inside extends `${infer Name},${string}` ? Name : Inside>
  : never;
type WithoutBranches<Name extends string> = Name extends `${string}${' ' | '#'}${string}` ? never : Name;
type ArgumentsOf<Text extends string> = Text extends `${string}{${infer Rest}`
  ? NameAtStartOf<Rest> | ArgumentsOf<Rest>
  : never;

type Arguments<Id extends MessageId> = ArgumentsOf<(typeof en)[Id]>;

/** A list of values. A `conjunction` has "and" before the last one, and a `unit` list has only commas in English. */
export interface List {
  items: readonly Value[];
  type: 'conjunction' | 'unit';
}

/** A line of maths, put into words for screen readers. */
interface Aloud {
  aloud: Value;
}

/** Text that a person wrote, which may hold LaTeX. It is for screen readers and Read aloud, and is never drawn. */
interface Written {
  written: string;
}

/** A number in the engine's stored form, such as `-0.50` or `3/4`. It is written as the language writes it, unrounded. */
interface Exact {
  numeral: string;
}

/**
 * What can fill a message's argument. A string is shown as it is, so it must be the user's text or a sum, and never our
 * own words.
 */
export type Value =
  string | number | List | Aloud | Written | Exact | Phrase | { id: MessageId; values?: object };

export type ValuesFor<Id extends MessageId> = [Arguments<Id>] extends [never]
  ? []
  : [values: Record<Arguments<Id>, Value>];

type PlainId = { [Id in MessageId]: [Arguments<Id>] extends [never] ? Id : never }[MessageId];
type WithValues<Id extends MessageId> = Id extends PlainId
  ? never
  : { id: Id; values: Record<Arguments<Id>, Value> };

/** A sentence as data. It becomes text only when it is drawn, in whichever language is chosen then. */
export type Message = { id: PlainId } | WithValues<MessageId>;

export const message = <Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): Message =>
  (values ? { id, values } : { id }) as Message;

export const listOf = (items: readonly Value[], type: List['type'] = 'unit'): List => ({ items, type });

export const aloud = (line: Value): Aloud => ({ aloud: line });

export const numeral = (stored: string): Exact => ({ numeral: stored });
