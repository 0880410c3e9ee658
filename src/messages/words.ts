import { IntlMessageFormat } from 'intl-messageformat';
import type { Phrase } from '../engine/questions/phrase';
import { ENGLISH, type CatalogueId, type Language } from './languages';
import { mathsPartsOf, spokenPart } from './maths-parts';
import { message, type MessageId, type Value, type ValuesFor } from './message';
import { MONEY_SIGNS, moneyWriter, type Money } from './money';

/** The tags that a message can put around parts of itself. Text in `unseen` is for screen readers only. */
const MARKS = ['money', 'muted', 'person', 'title', 'unseen'] as const;

export interface Part {
  text: string;
  mark?: (typeof MARKS)[number];
}

type Filling = string | number | ((inside: (string | Part)[]) => Part);

const textOfPart = (part: string | Part): string => (typeof part === 'string' ? part : part.text);

const MARKERS = Object.fromEntries(
  MARKS.map((mark): [string, Filling] => [
    mark,
    (inside) => ({ text: inside.map(textOfPart).join(''), mark }),
  ]),
);

/** The messages that `money` takes the place of. Their own texts are how earlier releases wrote each show's money. */
const SHOWS_MONEY: readonly string[] = ['millionaire.money', 'deal.money'];

/** Matches the numbers that languages write differently: those with a decimal point, or with five digits or more. */
const NUMBER_TO_WRITE = /\d+\.\d+|\d{5,}/g;

/** The engine writes a division's answer as `7 r 2`. Each language's schools have their own way. */
const REMAINDER = /(\d+) r (\d+)/g;

/** The engine writes a list of numbers as `5, 10, 15`. */
const COMMA_IN_LIST = /(?<=[\d?]), (?=[−\d?])/g;

/** Turns messages into text, in one language. */
export class Words {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private writeMoney?: (amount: number) => string;

  constructor(
    private readonly language: Language = ENGLISH,
    private readonly moneySign: string = MONEY_SIGNS[0],
    readonly money?: Money,
  ) {}

  /** These words for a game of Classic, which is frozen, and so keeps the money that it has always had. */
  forClassic(): Words {
    return new Words(this.language, this.moneySign);
  }

  get locale(): string {
    return this.language.locale;
  }

  get decimalSign(): '.' | ',' {
    return (0.5).toLocaleString(this.locale).includes(',') ? ',' : '.';
  }

  t<Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string {
    return this.say(message(id, ...values));
  }

  say(value: Value): string {
    if (typeof value !== 'object') return String(value);
    if ('id' in value) return this.partsOf(value).map(textOfPart).join('');
    if ('numeral' in value) return this.writeNumeral(value.numeral);
    // A screen reader would spell out the brackets around LaTeX.
    if ('written' in value) return value.written.replace(/\\\((.*?)\\\)/gs, '$1');
    if ('aloud' in value)
      return mathsPartsOf(this.maths(value.aloud))
        .map((part) => this.say(spokenPart(part)))
        .join('');
    const items = value.items.map((item) => this.say(item));
    // Intl's own `unit` lists have no commas in Chinese, where 3, 5 and 7 would run together as 357. So both types use
    // a conjunction list.
    const style = value.type === 'unit' ? 'narrow' : 'long';
    return new Intl.ListFormat(this.locale, { style }).format(items);
  }

  /** Writes a line of maths, with its large numbers grouped and the language's decimal mark. */
  maths(line: Value): string {
    if (typeof line === 'string') return this.withFigures(this.withListSigns(line));
    if (typeof line !== 'object' || !('id' in line) || line.id.startsWith('maths.'))
      return this.withFigures(this.say(line));
    // Any other message formats its own numbers, so only the strings among its values need formatting.
    const values = Object.entries((line.values ?? {}) as Record<string, Value>).map(
      ([name, value]): [string, Value] => [name, typeof value === 'string' ? this.withFigures(value) : value],
    );
    return this.say({ id: line.id as MessageId, values: Object.fromEntries(values) });
  }

  /** Joins sentences into one text. Each one except the last gets a full stop if it has none. */
  sayAll(sentences: readonly Value[]): string {
    const [first, ...later] = sentences.map((sentence) => this.say(sentence));
    return later.reduce((text, second) => {
      const closed = /[\p{Sentence_Terminal}…]$/u.test(text)
        ? text
        : this.t('sentence.closed', { sentence: text });
      return this.t('sentence.pair', { first: closed, second });
    }, first ?? '');
  }

  partsOf({ id, values = {} }: { id: MessageId | Phrase['id']; values?: object }): Part[] {
    if (this.money && SHOWS_MONEY.includes(id)) {
      this.writeMoney ??= moneyWriter(this.locale, this.money.sign);
      return [{ text: this.writeMoney((values as { amount: number }).amount) }];
    }
    const text = this.language.textOf(id as CatalogueId);
    // Most messages have no arguments or tags. Skipping the parser for those makes a launch faster.
    if (!/[{<]/.test(text)) return [{ text }];
    const format = this.formats.get(id) ?? new IntlMessageFormat(text, this.locale);
    this.formats.set(id, format);
    const fillingOf = (value: Value): Filling => {
      if (typeof value === 'object') return this.say(value);
      return typeof value === 'string' && id.startsWith('maths.') ? this.withListSigns(value) : value;
    };
    const fillings = Object.entries(values as Record<string, Value>).map(
      ([name, value]): [string, Filling] => [name, fillingOf(value)],
    );
    return [format.format<Part>({ ...MARKERS, sign: () => this.moneySign, ...Object.fromEntries(fillings) })]
      .flat()
      .map((part) => (typeof part === 'string' ? { text: part } : part));
  }

  /** It works on the digits, because a JavaScript number would round a long one. Four digits stay ungrouped, like a year. */
  private writeNumeral(stored: string): string {
    return stored
      .replace('-', '−')
      .replace(/(\d+)(?:\.(\d+))?/g, (_all, whole: string, decimals?: string) => {
        const grouped = new Intl.NumberFormat(this.locale, { useGrouping: 'min2' }).format(BigInt(whole));
        return decimals ? grouped + this.decimalSign + decimals : grouped;
      });
  }

  /** Where the comma is the decimal sign, "5, 10" could be read as one number. Chinese has a comma of its own for lists. */
  private withListSigns(text: string): string {
    if (!text.includes(', ')) return text;
    if (this.decimalSign === ',') return text.replace(COMMA_IN_LIST, '; ');
    return this.locale.startsWith('zh') ? text.replace(COMMA_IN_LIST, '、') : text;
  }

  private withFigures(text: string): string {
    const withRemainders = text.replace(REMAINDER, (_all, quotient: string, remainder: string) =>
      this.t('notation.remainder', { quotient, remainder }),
    );
    return withRemainders.replace(NUMBER_TO_WRITE, (digits) =>
      Number(digits).toLocaleString(this.locale, {
        minimumFractionDigits: digits.split('.')[1]?.length ?? 0,
        useGrouping: 'min2',
      }),
    );
  }
}

/** English words, for the command line and for use before a language has loaded. */
export const english = new Words();
