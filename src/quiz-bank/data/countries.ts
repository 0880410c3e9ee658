// Which countries the Quiz asks about, and how hard each is. The facts about them come from packages. A country is left
// out of a kind of question if its answer is disputed, is likely to change, or is given away by the question.

import type { TCountryCode } from 'countries-list';
import { GRADES, type Grade } from '../../engine/questions/quiz/bank';

const codes = (list: string): TCountryCode[] => list.split(' ') as TCountryCode[];

/** Each list is a journey through one part of the world, so that countries which are near in the list are near on the map. */
export const JOURNEYS: readonly TCountryCode[][] = [
  codes(
    'IS NO SE DK FI EE LV LT RU BY UA MD RO BG MK GR CY TR AL ME RS BA HR SI HU SK PL CZ AT DE LI CH LU NL BE GB IE FR AD ES PT MC IT SM VA MT',
  ),
  codes(
    'GE AM AZ IR IQ LB JO SA KW BH QA AE OM YE TM UZ KZ KG TJ PK IN NP BT BD LK MV CN MN KP KR JP VN LA KH TH MY SG BN ID PH TL',
  ),
  codes(
    'MA DZ TN LY EG TD NE ML MR SN CV GM GW GN SL LR CI BF GH TG BJ NG CM GQ GA ST CF AO NA ZA LS SZ BW ZW ZM MZ MW MG MU SC KM TZ BI RW UG KE SO ET DJ ER',
  ),
  codes('CA US MX CU BS JM HT DO KN AG DM LC VC BB GD TT BZ GT SV HN NI CR PA'),
  codes('SR GY VE CO EC PE BO BR PY UY AR CL'),
  codes('AU NZ PG FJ SB VU WS TO TV KI NR MH FM PW'),
];

/** How widely each country is known, from the best known. Any other country has the top grade. */
const FAME = [
  codes('GB FR ES IT DE US CA MX BR AR CN JP IN AU EG'),
  codes('PT IE NL CH GR SE NO RU TR KR TH VN SG NZ ZA KE MA CU JM CO PE CL'),
  codes('IS DK FI BE AT PL UA HU CZ HR SA AE IR IQ PK NP MN KP MY ID PH KH NG ET MG DZ VE EC BO PY UY PA CR'),
  codes(
    'EE LV LT BY RO BG CY AL RS SI SK LU MC VA MT GE LB JO KW QA KZ UZ BT BD LK MV LA TN LY SN GH CM AO NA BW ZW ZM MZ TZ UG RW SO BS HT DO BB GT SV HN NI PG FJ',
  ),
];

/** The grade of a question about a country, given how many grades harder its kind is than naming the country's flag. */
export function gradeOf(country: TCountryCode, harderBy: number): Grade {
  const fame = FAME.findIndex((known) => known.includes(country));
  return (fame >= 0 && GRADES[fame + harderBy]) || 5;
}

/** These flags are contested, were changed lately, are hard to tell from a neighbour's, or show the country's name or map. */
export const WITHOUT_FLAG = codes('BY IR VE KG HN LU CY DO SV NI PY CR BO EG BN');

/** These countries have no single capital, are moving theirs, or share its name. */
export const WITHOUT_CAPITAL = codes(
  'BO ZA LK ID GQ BI YE SZ NR EG CI BJ KZ CY MX GT PA SV BR KW SG LU MC AD SM VA DJ TN DZ GW ST KI',
);

/** These countries use more than one currency, may change theirs, or have one whose name tells the country in some language. */
export const WITHOUT_CURRENCY = codes(
  'BG BA VE BO SL ZW LS SZ NA BT KH LB LR SO PA SV HT CU TL CN JP KR KP IR MK SG BN ID',
);

/** These lie on two continents, or on one that schools in different countries name differently, or have it in their name. */
export const WITHOUT_CONTINENT = codes(
  'RU TR CY GE AM AZ KZ EG MY ID TL ZA CF US CU BS JM HT DO KN AG DM LC VC BB GD TT BZ GT SV HN NI CR PA',
);

/** These countries are large enough to draw, and no other country disputes enough of their land to change their shape. */
export const WITH_OUTLINE = codes(
  'IS NO SE DK FI EE LV LT BY RO BG MK GR TR AL ME BA HR SI HU SK PL CZ AT DE CH NL BE GB IE FR ES PT IT ' +
    'IR IQ JO SA OM TM UZ KZ BD LK MN LA ID ' +
    'DZ TN LY TD NE ML SN GM GN GH BJ NG CM AO NA ZA BW ZW ZM MZ MG MR SL LR CI BF TG GA CF UG ' +
    'CA US MX CU JM HT DO HN NI CR PA CO EC PE BO BR PY UY AR CL AU NZ PG',
);

/** In English, these countries' names follow "the". */
export const WITH_ARTICLE = codes('GB NL US AE MV PH CF KM SC BS DO SB MH');
