// The questions about countries: their flags, outlines, capitals, currencies and continents.

import { countries, type TCountryCode } from 'countries-list';
import type { BankQuestion } from '../../engine/questions/quiz/bank';
import { present } from '../../engine/result';
import type { BankLanguage } from '../languages';
import {
  gradeOf,
  JOURNEYS,
  WITH_OUTLINE,
  WITHOUT_CAPITAL,
  WITHOUT_CONTINENT,
  WITHOUT_CURRENCY,
  WITHOUT_FLAG,
} from './countries';
import { capitalName, countryInSentence, currencyName, regionName } from './names';
import { nearNeighbours } from './neighbours';
import type { Pictures } from './pictures';
import { PICTURE_DESCRIPTIONS, sentencesOf, type DataKind } from './sentences';

interface CountryKind {
  kind: DataKind;
  isAsked: (country: TCountryCode) => boolean;
  harderBy: number;
  answerOf: (country: TCountryCode, language: BankLanguage) => string;
}

/** The UN's numbers for the continents, by which `Intl` names them. */
const CONTINENTS: Record<string, string> = {
  EU: '150',
  AS: '142',
  AF: '002',
  SA: '005',
  NA: '003',
  OC: '009',
};

const continentOf = (country: TCountryCode): string => present(CONTINENTS[countries[country].continent]);

/** The continents that are offered with each one. The first three share their choices, and so do the last three. */
function otherContinents(continent: string): string[] {
  const { EU, AS, AF, SA, NA, OC } = CONTINENTS;
  const offered = [EU, AS, AF].includes(continent) ? [EU, AS, AF, SA] : [SA, NA, OC, AF];
  return offered.map(present).filter((other) => other !== continent);
}

const unless =
  (leftOut: readonly TCountryCode[]) =>
  (country: TCountryCode): boolean =>
    !leftOut.includes(country);

/** Each part of the world has at most two questions on one currency. Otherwise "Euro" would be a safe guess. */
const WITH_CURRENCY = new Set(
  JOURNEYS.flatMap((journey) => {
    const bestKnownFirst = journey
      .filter(unless(WITHOUT_CURRENCY))
      .sort((a, b) => gradeOf(a, 0) - gradeOf(b, 0));
    const currencies = bestKnownFirst.map((country) => currencyName(country, 'es'));
    return bestKnownFirst.filter(
      (_, index) => currencies.slice(0, index).filter((earlier) => earlier === currencies[index]).length < 2,
    );
  }),
);

const KINDS: readonly CountryKind[] = [
  { kind: 'flag', isAsked: unless(WITHOUT_FLAG), harderBy: 0, answerOf: regionName },
  {
    kind: 'outline',
    isAsked: (country) => WITH_OUTLINE.includes(country),
    harderBy: 1,
    answerOf: regionName,
  },
  { kind: 'capital', isAsked: unless(WITHOUT_CAPITAL), harderBy: 1, answerOf: capitalName },
  { kind: 'currency', isAsked: (country) => WITH_CURRENCY.has(country), harderBy: 1, answerOf: currencyName },
  {
    kind: 'continent',
    isAsked: unless(WITHOUT_CONTINENT),
    harderBy: 0,
    answerOf: (country, language) => regionName(continentOf(country), language),
  },
];

function questionsOfKind(
  { kind, isAsked, harderBy, answerOf }: CountryKind,
  language: BankLanguage,
  pictures: Pictures,
): BankQuestion[] {
  // Neighbours are chosen by their Spanish answers, which join the currencies of one name. So every language has the same choices.
  const sameness = (country: TCountryCode): string => answerOf(country, 'es');
  // Oceania has too few outlines, so it takes Indonesia as its last choice.
  const spare = ['ID'] as const;
  return JOURNEYS.flatMap((journey) => {
    const asked = journey.filter(isAsked);
    return asked.map((country, index): BankQuestion => {
      const wrong =
        kind === 'continent'
          ? otherContinents(continentOf(country)).map((continent) => regionName(continent, language))
          : nearNeighbours(asked, index, sameness, spare).map((other) => answerOf(other, language));
      const picture = (kind === 'flag' || kind === 'outline') && {
        ...present(pictures[kind].get(country)),
        alt: PICTURE_DESCRIPTIONS[kind][language],
      };
      return {
        id: `${kind}/${country.toLowerCase()}`,
        about: country,
        source: 'data',
        subject: 'geography',
        grade: gradeOf(country, harderBy),
        ...sentencesOf(kind, language, {
          thing: countryInSentence(country, language),
          answer: answerOf(country, language),
        }),
        right: answerOf(country, language),
        wrong,
        ...(picture && { picture }),
      };
    });
  });
}

export const countryQuestions = (language: BankLanguage, pictures: Pictures): BankQuestion[] =>
  KINDS.flatMap((kind) => questionsOfKind(kind, language, pictures));
