// Tells a unit, as in "25 m/s", from other words after a number, as in "12 March" or "3rd". It goes by a list, because
// a word that is wrongly taken for a unit would be shown beside the answer box, and could give the answer away.

export const CURRENCY = String.raw`(?:[A-Z]{1,2})?\p{Sc}`;

const SYMBOLS = [
  '[kcdmnµμ]?m|[kmµμ]?g|[mnµμ]?s|[cdm]?[lL]|[kMG]?(?:Hz|Wh?|J|eV)|[khM]?Pa|[km]?[VAN]|[kM]?[ΩΩ]|m?mol|k?cal',
  '[kKMGT]B|[kMG]bps|[°º] ?[CF]?|[℃℉%‰]|[KCFTMhtp]|Nm|min|hrs?|secs?|mins|mph|kph|rpm|bpm|ppm|dB|Bq|atm|bar|rad',
  'ha|cc|in|ft|yd|mi|oz|lbs?|AU|USD|EUR|GBP|HKD|RMB|CNY',
].join('|');
const SYMBOL = String.raw`(?:${SYMBOLS})(?:⁻?[¹²³]|\^-?[123]|[23])?`;
const IN_SYMBOLS = new RegExp(String.raw`^(?:${CURRENCY}|${SYMBOL})(?: ?[/·⋅ ] ?${SYMBOL}){0,3}$`, 'u');

const NAMES = [
  '(?:kilo|centi|milli|nano|micro|mega|giga)?(?:met(?:re|er)|gram|lit(?:re|er)|second|joule|watt|volt|newton|byte|pascal|calorie)s?',
  '(?:minute|hour|day|week|month|year|decade|mile|yard|pound|ounce|ton|tonne|gallon|pint|acre|hectare|degree|radian)s?',
  '(?:amp|ampere|ohm|mole|kelvin|decibel|bit|dollar|euro|unit|light[ -]year)s?|cents|centuries|inch(?:es)?|foot|feet|hertz|pence|per ?cent',
  '(?:kil[oó]|cent[ií]|mil[ií])?(?:metro|gramo|litro|segundo)s?|(?:minuto|hora|día|semana|año|siglo|grado|kilo|tonelada)s?',
  '(?:julio|vatio|voltio|amperio|ohmio|hercio|caloría|céntimo|peso)s|mes(?:es)?|dólar(?:es)?|por ciento',
].join('|');
const IN_WORDS = new RegExp(
  `^(?:(?:square|cubic) )?(?:${NAMES})(?: (?:squared|cuadrados?|cúbicos?|celsius|fahrenheit|centígrados|old))?(?: (?:per|an|por) (?:${NAMES})(?: squared)?)?$`,
  'iu',
);

const CHINESE = [
  '(?:平方|立方)?(?:[千分厘釐毫微纳納]?米|公[里分尺])|[千毫]?[克升瓦焦帕]|公[斤升克顷頃]|[吨噸斤磅]|英[里尺寸]',
  '毫?秒[钟鐘]?|分[钟鐘]?|小[时時]|[天年周週岁歲度倍元角]|[个個](?:月|星期)|[摄攝]氏度|[港美欧歐]元',
  '牛[顿頓]?|焦耳|瓦特|伏特?|安培?|[欧歐]姆?|赫[兹茲]?|[个個只隻条條次人本张張种種]',
].join('|');
const IN_CHINESE = new RegExp(`^(?:${CHINESE})(?:[/每](?:${CHINESE}|[时時]))?$`, 'u');

/** With no space before it, each of these is more likely part of a name: 4K, class 2A, the 1960s. */
const PART_OF_NAME = /\d[ACFKMTt]$|^(?:\d\d)?\d0s$/;

export const isCurrency = (unit: string): boolean => /\p{Sc}/u.test(unit);

/** Whether the question asks for a count of this thing, as "How many legs has a spider?" does for "8 legs". */
function isCountedIn(question: string, word: string): boolean {
  const [, counted] = /(?:how many|cu[aá]nt[oa]s) (\p{L}+)/iu.exec(question) ?? [];
  return counted?.toLowerCase() === word.toLowerCase();
}

/** `answer` is the whole answer, which ends in `unit`. */
export const isUnit = (unit: string, answer: string, question: string): boolean =>
  !PART_OF_NAME.test(answer) &&
  (IN_SYMBOLS.test(unit) || IN_WORDS.test(unit) || IN_CHINESE.test(unit) || isCountedIn(question, unit));
