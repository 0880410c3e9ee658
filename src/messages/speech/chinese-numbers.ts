// Writes numbers in Chinese characters. Linux's voices need this: given digits, they say 105 as 一百五, which a listener
// takes for 150, and 10000 as 十千.

const DIGITS = '零一二三四五六七八九';

/** The value of each place that has a name, with its simplified and its traditional character. */
const PLACES = [
  [1e8, '亿', '億'],
  [1e4, '万', '萬'],
  [1000, '千', '千'],
  [100, '百', '百'],
  [10, '十', '十'],
] as const;

const MOST_DIGITS = 12;

function spelled(number: number, isTraditional: boolean): string {
  const place = PLACES.find(([size]) => number >= size);
  if (!place) return DIGITS.charAt(number);
  const [size, simplified, traditional] = place;
  const rest = number % size;
  const head = spelled(Math.floor(number / size), isTraditional) + (isTraditional ? traditional : simplified);
  if (rest === 0) return head;
  return head + (rest < size / 10 ? DIGITS.charAt(0) : '') + spelled(rest, isTraditional);
}

/** A code such as 007, or a very long number, is said digit by digit. */
export function inChinese(digits: string, isTraditional: boolean): string {
  if (/^0\d/.test(digits) || digits.length > MOST_DIGITS)
    return digits.replace(/\d/g, (digit) => DIGITS.charAt(Number(digit)));
  return spelled(Number(digits), isTraditional).replace(/^一十/, '十');
}

/** A 2 that counts things. It is not one after 第, in a longer number, or as the denominator before 分之. */
const PAIR =
  /(?<![\d.,]|第 ?)2(?= ?(?:[個个位份組组行次倍格步條条張张本支枝隻只塊块粒顆颗盒包袋件人天箱輛辆頁页名排隊队棵朵杯瓶艘盤盘點点元角毫米克升]|分(?!之)|小[時时]|[厘公千][米里斤克]))/g;

/** Chinese has one word for 2 as a number, and another for two of something. */
export const withPairs = (text: string, isTraditional: boolean): string =>
  text.replace(PAIR, isTraditional ? '兩' : '两');
