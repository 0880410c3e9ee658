// The words that people write around their questions, such as "Answer:" and "Explanation:", in many languages. The
// reader relies on the shape of lines wherever it can. So if a language is missing here, some of its keys may go
// unread, but no answer should be ticked wrongly.

import { choicesImpliedBy } from '../../engine/questions/packs/true-false';
import { labelsInSequence } from '../letters';

const ANSWER = [
  String.raw`(?:the )?(?:correct |right |best )?(?:answers?|ans|(?<= )(?:option|choice)|option(?=: ?[a-h]$))(?:\(s\))?(?: key| is)?|correct|key|solution`,
  'respuesta(?: correcta)?|correcta|soluci[oó]n|(?:richtige )?antwort|l[oö]sung|richtig',
  '(?:bonne )?r[eé]ponse(?: correcte)?|resposta(?: correta| certa)?|gabarito|risposta(?: corretta| esatta)?',
  '(?:правильный )?ответ|(?:poprawna )?odpowiedź|(?:juiste? )?antwoord|đáp án(?: đúng)?|(?:doğru )?cevap|(?:kunci )?jawaban',
].join('|');
const ANSWER_IN_CJK = '(?:正[确確]|[参參]考|标准|標準)?答案|正解|答え|정답';
const KEY = new RegExp(
  String.raw`^[(\[]?(?:${ANSWER})\*{0,2}\s{0,3}(?:[:：=→]-?|[.–—-](?=\s)|\s(?=\(?[a-j]\)?\.?$)|(?<= is)\s(?=\(?[a-j][).]))` +
    String.raw`|^[【[]?(?:${ANSWER_IN_CJK})(?:[】\]][:：]?|\s?[:：]|[是为為]?\s?(?=[A-J]+$))`,
  'iu',
);
/**
 * A key's label in the middle of a line. It needs a capital and a colon there, since "answer" is also an ordinary word.
 */
const KEY_IN_LINE =
  /(?<=[\s?.。？])[([]?(?:(?:Correct )?(?:Answer|ANSWER|Ans|ANS)|Respuesta|Antwort|Réponse)\s?:|(?<=[\s。？）)])【?(?:正[确確])?答案[】:：]/u;

const ORDER_LABEL =
  /^(?:(?:the )?(?:correct |right )?(?:order|sequence)(?: is)?|orden(?: correcto)?|(?:正[确確])?[顺順次]序)\s?[:：]/i;

/** A blank to write an answer in, any unit after it, and any marks, as in `______ m/s [2]`. Its group is the unit. */
const BLANK = String.raw`(?:_{3,200}|[.…]{4,200}|…{2,3})[ \t]{0,4}([^\s\d_.…[(（?？。][^\s_?？。]{0,15}?)?[.。]?(?:\s{1,20}[[(]\d(?: marks?)?[\])])?$`;
const ONLY_BLANK = new RegExp(String.raw`^\s{0,40}${BLANK}`);
const LONGEST_BLANK = 300;
const LAST_BLANK = new RegExp(BLANK);
const BLANK_AFTER_QUESTION = new RegExp(String.raw`(?:\n|(?<=[?？]|\p{L}\.) )\s{0,40}${BLANK}`, 'u');
/** An answer that was typed into its blank, as in `__25__ m/s`. */
const FILLED_BLANK = /^_{2,200} ?([^_]{1,40}?) ?_{2,200}/;

const KEYS_HEADING =
  /^(?:[\p{L}\d'’]{1,20}[ :–-]{1,3}){0,3}?(?:answers|answer (?:keys?|sheet)|key|solutions|mark scheme|respuestas|soluciones|solucionario|clave|l[oö]sungen|antworten|r[eé]ponses|corrig[eé]|gabarito|respostas|risposte|soluzioni|ответы|ключи?|odpowiedzi|đáp án|\p{L}{0,6}答案\p{Lo}{0,4}|解答|정답)(?: (?:and|with|&|for|to|de|y|\() ?[^:：?]{1,30})?\s?(?:[:：]|$)/iu;

const EXPLANATION =
  /^(?:(?:explanation|solution|sol(?=\.)|feedback|rationale|reason|why|hint|note|explicaci[oó]n|erkl[aä]rung|begründung|explication|explica[cç][aã]o|spiegazione|пояснение|объяснение|giải thích)(?:\s?[:：]|(?<=sol)\.|$)|[【[]?(?:答案)?(?:解析|解释|解釋|詳解|详解|解説|해설)[】\]:：]{1,2})/iu;

const CHOICES_LABEL =
  /^\s{0,8}(options|choices|answers|opciones|respuestas|r[eé]ponses|antworten|alternativas|选项|選項)\s?[:：]$/i;
const QUESTION_LABEL = /^(?:q|question|pregunta|frage|pergunta|[题題]目|问题|問題) ?[:：]/i;
const SAYS_TRUE_OR_FALSE =
  /\btrue ?(or|\/) ?false\b|\bT ?\/ ?F\b|verdadero o falso|判[断斷][题題]|是非[题題]/i;

const ABOUT_KEY = /\b(answers?|respuesta|antwort|r[eé]ponse|resposta|solution)\b|答案|正解|ответ/i;
const ABOUT_PUPIL = /^(your|my|selected|given|student)/i;
const LONGEST_ANNOUNCEMENT = 30;

/** Page numbers, scores and buttons that come along with text copied from a PDF or from a quiz's web page. */
const PAGE_BOILERPLATE =
  /^\s{0,8}(page \d+( of \d+)?|\d+ (points?|marks?)|(mark \S+|\d+) out of \S+( points)?|select one:|(your|selected) answer:.*|\*|flag question|question text)$/i;

const TRUE_SIGN = /^(?:[tv✓✔✅√☑○o]|true)\ufe0f?$/i;
const FALSE_SIGN = /^(?:[fx✗✘❌×✖]|false)\ufe0f?$/i;

const after = (label: RegExp, text: string): string | undefined =>
  label.test(text) ? text.replace(label, '').trim() : undefined;

export const isBlankToFill = (text: string): boolean => ONLY_BLANK.test(text);

/** The word after the blank that ends a text. */
export const unitOfBlank = (text: string): string | undefined =>
  LAST_BLANK.exec(text.slice(-LONGEST_BLANK))?.[1];

/** Removes a blank that stands after a question. A blank inside a sentence is part of the question, and stays. */
export const withoutLastBlank = (text: string): string => text.replace(BLANK_AFTER_QUESTION, '');

/** Gives the key of `Correct order: C, A, B` with arrows, which say what its label said. */
function orderKeyIn(text: string): string | undefined {
  const labels = labelsInSequence(after(ORDER_LABEL, text) ?? '');
  return labels.length > 0 ? labels.join(' → ') : undefined;
}

/**
 * Returns the key in `Answer: B`, `(Ans: B)` or `答案：B`. The key is empty if the line is only a space to write in, and
 * undefined if the line is not a key.
 */
export function keyIn(text: string): string | undefined {
  const written = after(KEY, text);
  if (written === undefined) return orderKeyIn(text);
  const key = isBlankToFill(written)
    ? ''
    : written.replace(FILLED_BLANK, '$1').replace(/^\*\* ?|\*\*$|^[_.…\s]+$/g, '');
  return /^[([]/.test(text) && !/^\[[^\]]{1,6}\]/.test(text) ? key.replace(/[)\]]$/, '') : key;
}

/** Whether a line, such as "Show answer", says that the key comes next. */
export const announcesKey = (text: string): boolean =>
  text.length <= LONGEST_ANNOUNCEMENT &&
  ABOUT_KEY.test(text) &&
  !ABOUT_PUPIL.test(text) &&
  !/[:：]\s*\S|[?？]/.test(text);

export const isChoicesLabel = (text: string): boolean => CHOICES_LABEL.test(text);
export const isPageBoilerplate = (text: string): boolean => PAGE_BOILERPLATE.test(text);

export const startOfKeyIn = (text: string): number => text.search(KEY_IN_LINE);

/**
 * Returns what follows a heading such as "Answer key:" on the same line, or undefined if the line is no such heading.
 */
export const afterKeysHeading = (text: string): string | undefined =>
  after(KEYS_HEADING, text.replace(/^[^\p{L}\d]{1,6}|[】\]]$/gu, ''));

export const explanationIn = (text: string): string | undefined => after(EXPLANATION, text);
export const withoutQuestionLabel = (text: string): string => after(QUESTION_LABEL, text) ?? text;
export const saysTrueOrFalse = (text: string): boolean => SAYS_TRUE_OR_FALSE.test(text);

/**
 * The choices for a true-or-false question that lists none: in Spanish or Chinese if the question is, or else in
 * English.
 */
export function trueFalseChoicesFor(question: string): string[] {
  if (/verdadero/i.test(question)) return ['Verdadero', 'Falso'];
  if (!/\p{Script=Han}/u.test(question)) return ['True', 'False'];
  return /[會這個為對錯題時於說們與]/.test(question) ? ['對', '錯'] : ['对', '错'];
}

/**
 * Parses a word, a letter or a sign that means true or false. It returns the two choices, and which of them is meant.
 */
export function parseTrueOrFalse(
  key: string,
  question: string,
): { choices: string[]; right: number[] } | undefined {
  const [word = ''] = key.split(/\s?[.,;:。，(（–—]|\s-\s/, 1);
  const sign = [TRUE_SIGN, FALSE_SIGN].findIndex((each) => each.test(word));
  const choices = /^v$/i.test(word) ? ['Verdadero', 'Falso'] : trueFalseChoicesFor(question);
  return (
    choicesImpliedBy(word.replace(/^[✓✔✅❌]\ufe0f? ?/, '')) ??
    (sign < 0 ? undefined : { choices, right: [sign] })
  );
}
