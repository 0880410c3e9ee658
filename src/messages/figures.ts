import { roughly, type Cents } from '../engine/money';
import type { Prize, Unit } from '../engine/prize';
import type { Show } from '../engine/show-ids';
import type { Variant } from '../engine/shows';
import { message, type Message, type Value } from './message';

/** Whose money an amount is in. Classic keeps its own, whatever the two shows use. */
export type Purse = Show | 'classic';

export const purseOf = (show: Show, variant: Variant | null): Purse =>
  variant === 'millionaire/classic' ? 'classic' : show;

/** Writes an amount in the show's own currency. */
export function money(show: Purse, amount: Cents): Message {
  const size = message(`${show}.money`, { amount: Math.abs(amount) / 100 });
  return amount < 0 ? message('number.negative', { number: size }) : size;
}

/** Writes an amount in a unit. A money sign goes before the number, and any other unit goes after it. */
export function amountIn(unit: Unit, cents: Cents): Message {
  const amount = cents / 100;
  if ('id' in unit) return message(unit.id, { amount });
  const name = amount === 1 ? unit.one : unit.other;
  return message(/^$|\p{Sc}$/u.test(name) ? 'unit.before' : 'unit.after', { amount, unit: name });
}

/** Names a prize by its words or its amount. If there is no prize, or it has neither, the result is a dash. */
export function prizeName(unit: Unit, prize: Prize | null): Value {
  if (prize?.words) return prize.words;
  return typeof prize?.amount === 'number' ? amountIn(unit, prize.amount) : message('number.none');
}

/** Writes a rounded amount, for averages and thresholds. */
export const roughMoney = (show: Show, amount: number): Message => money(show, roughly(amount));

export const count = (number: number): Message => message('number.count', { count: number });

export const percent = (share: number): Message =>
  message('number.percent', { share: Math.round(share * 100) / 100 });

export const dateAt = (instant: number): Message => message('time.date', { when: instant });

const timeAt = (instant: number): Message => message('past.time', { when: instant });

export const dateAndTimeAt = (instant: number): Message =>
  message('past.dateAndTime', { date: dateAt(instant), time: timeAt(instant) });

/** Writes a calendar date such as 2026-12-25. The result is the same in every time zone. */
export const dayOf = (date: string, style: 'time.day' | 'time.shortDay' = 'time.day'): Message =>
  message(style, { when: new Date(`${date}T12:00`).getTime() });

export function duration(ms: number): Message {
  const seconds = Math.round(ms / 1000);
  return message('time.duration', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export const signed = (number: number): Value =>
  number < 0 ? message('number.negative', { number: -number }) : number;

/** Like `signed`, but a positive number gets a plus sign. */
export const change = (by: number): Value =>
  by > 0 ? message('number.positive', { number: by }) : signed(by);
