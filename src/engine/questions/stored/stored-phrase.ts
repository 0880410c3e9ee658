// The phrases that a stored question may hold.
//
// A game of Practice stores its questions, and with them the ids of their phrases and the names of their values. So
// once a phrase is released, it must stay in the catalogue for good, with the same meaning, and it must never
// need another value. Its words may be improved. To say something else, add a phrase with a new id, there and here.
//
// The engine cannot read the catalogue, so this list repeats what it needs. `stored-question.test.ts` checks that the
// two agree.

import * as v from 'valibot';
import type { Phrase } from '../phrase';
import { EVERYDAY_ROWS } from './everyday-phrases';
import { FURTHER_ROWS } from './further-phrases';

/** Each row names some values, and then phrases that need exactly those values. */
const ROWS: readonly (readonly [valueNames: string, phraseNames: string])[] = [
  ['', 'ask.prime groupName.2 groupName.3 groupName.4 groupName.5 groupName.6 groupName.7 groupName.8'],
  ['', 'groupName.9 groupName.10 groupName.11 groupName.12 twoFullFrames shareFrames tensThenOnes'],
  ['', 'addOnes takeAllOnes takeFromOnes takeFromTen timesOne overOne doubling.1 bracketsFirst'],
  ['', 'productsFirst leftToRight listFactors ruleOutFactors sameFor.top sameFor.bottom addTops takeTops'],
  ['', 'timesAcross turnOver thinkInParts.1 thinkInParts.2 percentMeans makeHundredths'],
  ['', 'hundredthsThenSimplify addNegative takeNegative signLast undo undoLastFirst sameSigns'],
  ['', 'differentSigns place.0 place.1 place.2 place.3 place.next addInColumns takeInColumns onesBecomeTens'],
  ['', 'makeTenths tenthsPlace tenthsThenSimplify'],
  ['', 'shortMultiplication longMultiplication shortDivision longDivision fillWithZeros'],
  ['after table', 'ask.nextMultiple multipleBelow'],
  ['amount', 'addInParts takeInParts bothSides.add bothSides.subtract bothSides.multiply'],
  ['amount', 'bothSides.divide'],
  ['amount bottom', 'shareInParts'],
  ['amount bottom top', 'shareThenTake'],
  ['amount equation percent', 'percentIs'],
  ['amount number', 'ask.more ask.less'],
  ['amount part', 'ask.partOf'],
  ['amount part result', 'partIs'],
  ['amount start', 'countOn countBack countOnOnce countBackOnce goRight goLeft takeCounters'],
  ['amount start unit', 'countOnInSteps countBackInSteps'],
  ['base', 'squareMeans'],
  ['base exponent', 'powerMeans'],
  ['bottom', 'commonBottom'],
  ['by', 'divideByCommon'],
  ['by equation', 'divideBoth'],
  ['carry digit equation place', 'carrying'],
  ['count', 'groups.1 groups.2 groups.3 groups.4 groups.5 groups.6 groups.7 groups.8 groups.9 groups.10'],
  ['count', 'groups.11 groups.12 parts.1 parts.2 countFives inEachRow thatIsMore'],
  ['count', 'spacesToFill areLeft'],
  ['count less total', 'oneGroupLess'],
  ['dividend divisor unit', 'useDivision'],
  ['digit part', 'bringDown'],
  ['divisor unit', 'divideInTurn'],
  ['double number', 'doubleIs'],
  ['end', 'upToTenThenOn'],
  ['end start', 'countUp fillUp'],
  ['equation', 'ask.solve tops bottoms tooSmall addRows notPrime'],
  ['equation left place', 'withRemainder'],
  ['equation place', 'inColumn exchanging exchangingPastZero'],
  ['extra rounded', 'addRounded takeRounded'],
  ['first number second', 'doubleInParts halveInParts'],
  ['first second', 'throughZero'],
  ['first second whole', 'split'],
  ['fraction', 'ask.simplify'],
  ['groups', 'thatIs'],
  ['groups less', 'groupsLessOne'],
  ['groups more', 'groupsAndMore'],
  ['groups total', 'howMany groupsAre'],
  ['half number', 'halfIs'],
  ['halfway', 'halfwayIs'],
  ['high low number', 'between'],
  ['highest', 'highestInBoth'],
  ['large small', 'ask.commonFactor belowZero'],
  ['left product', 'leaves'],
  ['left right unit', 'useProduct'],
  ['list', 'count'],
  ['list more', 'countMore'],
  ['list number', 'factorsOf'],
  ['number', 'ask.double ask.half ask.toWhole ask.toTenth ask.asPercentage ask.asDecimal ask.asFraction'],
  ['number', 'useDouble shareInTwos doubling.2 doubling.3 findNeighbours'],
  ['number other parts', 'timesInParts'],
  ['number parts', 'isParts partsAre'],
  ['number rounded', 'belowHalfway pastHalfway atHalfway'],
  ['number sum', 'thinkOf'],
  ['number unit', 'ask.toNearest'],
  ['ones tens', 'ask.tensAndOnes'],
  ['part', 'startWith'],
  ['part percent', 'percentIsPart'],
  ['percent', 'findPercentFirst'],
  ['places', 'moveLeft moveRight'],
  ['prime', 'isPrime noneGoInto'],
  ['result', 'oneMore'],
  ['square', 'rootMeans'],
  ['start', 'countSpaces.1 countSpaces.2'],
  ['sum', 'jumpsMake youAdded'],
  ['ten', 'upToTen downToTen'],
  ['unit', 'worthMore worthLess'],
  ['whole', 'timesTop'],
];

const wordsIn = (text: string): string[] => text.split(' ').filter(Boolean);

/** The names of the values that each phrase needs, by the phrase's id. Add new rows after all the others. */
export const STORED_PHRASES: ReadonlyMap<string, readonly string[]> = new Map(
  [...ROWS, ...EVERYDAY_ROWS, ...FURTHER_ROWS].flatMap(([valueNames, phraseNames]) =>
    wordsIn(phraseNames).map((name) => [`maths.${name}`, wordsIn(valueNames)] as const),
  ),
);

const LONGEST_TEXT = 200;
/** `Intl` can throw if it is asked to write more than 20 decimal places. */
const TOO_MANY_DECIMALS = /\.\d{21}/;
const MOST_VALUES = 8;
/** A phrase may be a value of another phrase, as "5 sevens" is in "5 sevens are 35". */
const MOST_NESTING = 2;

const isMathsText = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= LONGEST_TEXT && !TOO_MANY_DECIMALS.test(value);

export const MathsTextSchema = v.custom<string>(isMathsText);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function isPhrase(phrase: unknown, nesting: number): boolean {
  if (!isObject(phrase) || typeof phrase.id !== 'string') return false;
  const { id, values = {}, ...others } = phrase;
  const needed = STORED_PHRASES.get(id);
  if (!needed || !isObject(values) || Object.keys(others).length > 0) return false;
  const isValue = (value: unknown): boolean =>
    isMathsText(value) || Number.isSafeInteger(value) || (nesting > 0 && isPhrase(value, nesting - 1));
  const given = Object.values(values);
  return given.length <= MOST_VALUES && given.every(isValue) && needed.every((name) => name in values);
}

/** Accepts only a phrase that can be put into words. Formatting a phrase throws if one of its values is missing. */
export const StoredPhraseSchema = v.custom<Phrase>((phrase) => isPhrase(phrase, MOST_NESTING));
