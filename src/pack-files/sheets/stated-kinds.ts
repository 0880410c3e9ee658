// Reads the words with which a sheet calls a question a number or an order, and the ways in which it writes an order.

import { letterOf } from '../../engine/questions/packs/alphabets';
import { choiceWithText } from '../letters';

const NUMBER =
  /^(num(ber|eric|erical)?([ _-](answer|entry|input|question|response))?|integer|decimal|slider|n[uú]mero|num[eé]ric[oa]|[数數][字值][题題]?)$/i;
const ORDER =
  /^((re-?)?order(ing)?([ _-]question)?|put in order|sequenc(e|ing)|sort(ing)?|ranking|puzzle|(re)?orden(ar|aci[oó]n)?|排序[题題]?)$/i;

export function kindNamed(cell: string): 'number' | 'order' | undefined {
  if (NUMBER.test(cell)) return 'number';
  return ORDER.test(cell) ? 'order' : undefined;
}

const ARROW = '→';
/** An arrow that belongs to a thing's own text is written twice. */
const LONE_ARROW = /(?<!→)→(?!→)/;
/** The signs that people put between things, with the surest first. */
const SEPARATORS = [LONE_ARROW, /\n/, /->/, />/, /\|/, /[;；]/, /[、，]|, /, /</, /,/];
const MOST_THINGS = 30;

/** Writes an order in one cell. A lone thing gets an arrow too, so that it is not split at a comma when it is read. */
export function cellOfThings(things: string[]): string {
  const written = things.map((thing) => thing.replaceAll(ARROW, ARROW + ARROW)).join(` ${ARROW} `);
  return things.length === 1 ? `${written} ${ARROW}` : written;
}

export function thingsInCell(cell: string): string[] {
  const separator = SEPARATORS.find((sign) => sign.test(cell));
  return (separator ? cell.split(separator, MOST_THINGS) : [cell])
    .map((thing) => thing.trim().replaceAll(ARROW + ARROW, ARROW))
    .filter(Boolean);
}

/**
 * Puts choices in the order that a key gives, by their texts, their letters or their positions. It returns undefined
 * unless the key names each choice exactly once.
 */
export function orderedByKey(choices: string[], key: string): string[] | undefined {
  const signs: string[] = key.slice(0, MOST_THINGS).match(/[\p{L}\d]/gu) ?? [];
  const readings = [
    thingsInCell(key).map((thing) => choiceWithText(thing, choices)[0]),
    signs.map((sign) => letterOf(sign.toUpperCase())?.index),
    signs.map((sign) => Number(sign) - (signs.includes('0') ? 0 : 1)),
  ];
  const count = choices.filter(Boolean).length;
  return readings
    .find(
      (places) =>
        places.length === count &&
        new Set(places).size === count &&
        places.every((place = -1) => choices[place]),
    )
    ?.map((place = -1) => choices[place] ?? '');
}
