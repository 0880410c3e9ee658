// The questions about chemical elements: their symbols, and the numbers of the first twenty.

import table from 'periodic-table-data/periodicTableData.json';
import type { BankQuestion, Grade } from '../../engine/questions/quiz/bank';
import type { BankLanguage } from '../languages';
import { elementName, isKnownElement } from './names';
import { nearNeighbours } from './neighbours';
import { sentencesOf } from './sentences';

type Element = (typeof table)[number];

const ELEMENTS = table.filter(({ symbol }) => isKnownElement(symbol));
/** Schools teach the order of this many elements. */
const LEARNED_IN_ORDER = 20;
/** The symbols that a pupil meets first, and those that most adults have met. */
const FIRST_SYMBOLS = 'H He C N O Ne Al Ca Zn Li Mg Cl'.split(' ');
const COMMON_SYMBOLS = 'Na K Fe Cu Ag Au Pb Hg Si P S F I Ni Co Ti Pt U Ar Kr Xe B Br Mn Cr Sn'.split(' ');

function gradeOfSymbol({ symbol }: Element): Grade {
  if (FIRST_SYMBOLS.includes(symbol)) return 3;
  return COMMON_SYMBOLS.includes(symbol) ? 4 : 5;
}

export function elementQuestions(language: BankLanguage): BankQuestion[] {
  const nameOf = (element: Element): string => elementName(element, language);
  const ask = (
    kind: 'symbol' | 'number',
    elements: readonly Element[],
    thingOf: (element: Element) => string,
    gradeOf: (element: Element) => Grade,
  ): BankQuestion[] =>
    elements.map((element, index) => ({
      id: `${kind}/${element.symbol.toLowerCase()}`,
      about: element.name,
      source: 'data',
      subject: 'science',
      grade: gradeOf(element),
      ...sentencesOf(kind, language, { thing: thingOf(element), answer: nameOf(element) }),
      right: nameOf(element),
      wrong: nearNeighbours(elements, index, nameOf).map(nameOf),
    }));
  // In the alphabet's order, an element's neighbours have symbols that look like its own.
  const bySymbol = ELEMENTS.toSorted((a, b) => a.symbol.localeCompare(b.symbol, 'en'));
  return [
    ...ask('symbol', bySymbol, ({ symbol }) => symbol, gradeOfSymbol),
    ...ask(
      'number',
      ELEMENTS.slice(0, LEARNED_IN_ORDER),
      ({ atomicNumber }) => String(atomicNumber),
      ({ atomicNumber }) => (atomicNumber <= 8 ? 4 : 5),
    ),
  ];
}
