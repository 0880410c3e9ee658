// The sentences of the questions that are made from data. They are used only by the build, so they are not in the app's
// catalogue. `{thing}` is what a question is about, and `{answer}` is its answer.

import type { BankQuestion } from '../../engine/questions/quiz/bank';
import type { BankLanguage, InEachLanguage } from '../languages';

export type DataKind = 'flag' | 'outline' | 'capital' | 'currency' | 'continent' | 'symbol' | 'number';

const SENTENCES: Record<DataKind, InEachLanguage<[text: string, explanation: string]>> = {
  flag: {
    en: ['Which country has this flag?', 'This is the flag of {thing}.'],
    es: ['¿De qué país es esta bandera?', 'Es la bandera de {thing}.'],
    'zh-Hant-HK': ['這是哪個國家的國旗？', '這是{thing}的國旗。'],
    'zh-Hans': ['这是哪个国家的国旗？', '这是{thing}的国旗。'],
  },
  outline: {
    en: ['Which country has this shape?', 'This is {thing}, with north at the top.'],
    es: ['¿Qué país tiene esta forma?', 'Es {thing}, con el norte arriba.'],
    'zh-Hant-HK': ['這是哪個國家的輪廓？', '這是{thing}，上方是北面。'],
    'zh-Hans': ['这是哪个国家的轮廓？', '这是{thing}，上方为北。'],
  },
  capital: {
    en: ['What is the capital of {thing}?', '{answer} is the capital of {thing}.'],
    es: ['¿Cuál es la capital de {thing}?', '{answer} es la capital de {thing}.'],
    'zh-Hant-HK': ['{thing}的首都是哪個城市？', '{answer}是{thing}的首都。'],
    'zh-Hans': ['{thing}的首都是哪座城市？', '{answer}是{thing}的首都。'],
  },
  currency: {
    en: ['What is the money of {thing} called?', 'The money of {thing} is called the {answer}.'],
    es: ['¿Cómo se llama la moneda de {thing}?', 'La moneda de {thing} se llama «{answer}».'],
    'zh-Hant-HK': ['{thing}的貨幣叫甚麼？', '{thing}的貨幣叫「{answer}」。'],
    'zh-Hans': ['{thing}的货币叫什么？', '{thing}的货币叫“{answer}”。'],
  },
  continent: {
    en: ['Where in the world would you find {thing}?', 'You would find {thing} in {answer}.'],
    es: ['¿En qué parte del mundo está {thing}?', '{thing} está en {answer}.'],
    'zh-Hant-HK': ['{thing}位於哪個洲？', '{thing}位於{answer}。'],
    'zh-Hans': ['{thing}位于哪个洲？', '{thing}位于{answer}。'],
  },
  symbol: {
    en: ['Which element has the symbol {thing}?', '{answer} is written as {thing} in the periodic table.'],
    es: ['¿Qué elemento tiene el símbolo {thing}?', '{answer}: su símbolo en la tabla periódica es {thing}.'],
    'zh-Hant-HK': ['哪種元素的符號是 {thing}？', '在元素週期表中，{answer}寫作 {thing}。'],
    'zh-Hans': ['哪种元素的符号是 {thing}？', '在元素周期表中，{answer}写作 {thing}。'],
  },
  number: {
    en: [
      'Which element is number {thing} in the periodic table?',
      '{answer} is number {thing}, which is how many protons its atom has.',
    ],
    es: [
      '¿Qué elemento es el número {thing} de la tabla periódica?',
      '{answer}: su número, el {thing}, indica cuántos protones tiene su átomo.',
    ],
    'zh-Hant-HK': [
      '元素週期表的第 {thing} 號元素是甚麼？',
      '{answer}的原子有 {thing} 粒質子，所以是第 {thing} 號。',
    ],
    'zh-Hans': [
      '元素周期表的第 {thing} 号元素是什么？',
      '{answer}的原子有 {thing} 个质子，所以是第 {thing} 号。',
    ],
  },
};

/** A picture's description cannot say more than this, or it would give the answer away. */
export const PICTURE_DESCRIPTIONS: Record<'flag' | 'outline', InEachLanguage<string>> = {
  flag: { en: 'A flag', es: 'Una bandera', 'zh-Hant-HK': '一面國旗', 'zh-Hans': '一面国旗' },
  outline: {
    en: 'The outline of a country',
    es: 'La silueta de un país',
    'zh-Hant-HK': '一個國家的輪廓',
    'zh-Hans': '一个国家的轮廓',
  },
};

export function sentencesOf(
  kind: DataKind,
  language: BankLanguage,
  { thing, answer }: { thing: string; answer: string },
): Pick<BankQuestion, 'text' | 'explanation'> {
  const fill = (sentence: string): string =>
    sentence.replaceAll('{thing}', thing).replaceAll('{answer}', answer);
  const [text, explanation] = SENTENCES[kind][language];
  return { text: fill(text), explanation: fill(explanation) };
}
