// Works out what a column's heading means from the words in it, in many languages. Accents are removed from a heading
// before it is matched, so the patterns here have none.

import { letterOf } from '../../engine/questions/packs/alphabets';
import { hasNonArabicQuestionMark } from '../question-marks';

export type Meaning =
  | 'question'
  | 'choice'
  | 'choices'
  | 'answer'
  | 'right'
  | 'wrong'
  | 'unit'
  | 'tolerance'
  | 'explanation'
  | 'difficulty'
  | 'type'
  | 'picture'
  | 'other'
  | 'unknown';

export interface Heading {
  meaning: Meaning;
  /** For "Option 2" or "Wert B": the words before the number or letter. */
  series?: string;
  /** The number or letter at the end of such a heading. */
  label?: string;
  /** The heading's position in its series, according to that number or letter. */
  rank?: number;
}

/**
 * Builds a pattern from two lists. Those in `starts` must begin a word. Those in `anywhere` match at any place, because
 * `\b` works only for Latin letters.
 */
const words = (starts: string, anywhere: string): RegExp =>
  new RegExp(String.raw`\b(?:${starts})|${anywhere}`);

const PICTURE = words(String.raw`im+ag[ei]n?|img|picture|photo|bild\b|bild ?url|foto`, '图片|圖片');
const EXPLANATION = words(
  'expla|explic|feedback|rationale|reason|justif|erklae?r|erlae?uter|begrue?nd|retroaliment|comentario|spiegaz|uitleg|pembahasan',
  '解析|解释|解釋|说明|說明|详解|詳解|解説|해설|пояснен|объяснен',
);
const TYPE = words(String.raw`q?type\b|kind$|questiontype|tipo\b|typ\b|fragetyp`, '题型|題型|类型|類型');
const UNIT = /^((answer )?units?|unidad(es)?|einheit|unite|unidade|单位|單位)$/;
const TOLERANCE = words(String.raw`toleran|margin\b|margen\b`, '误差|誤差|容差');
const DIFFICULTY = words(String.raw`diffic|dific|level|nivel|niveau|schwierig|stufe`, '难度|難度|难易|難易');
const OTHER = words(
  String.raw`time|second|tiempo|tempo|temps|zeit|point|punt|punkt|pont|score|marks?\b|weight|categ|kategor|topic|subject|th?em[ae]|hint|tags?\b|source|author|count|audio|video|(?:your|my|student|user|selected|given|chosen)s? (?:s )?(?:answer|resp|choice|option)`,
  '时间|時間|分数|分數|分值|类别|類別|分类|分類|知识点|章节|章節|提示',
);
const WRONG = words(
  String.raw`incorr|wrong|distra|fals[eaoc]|fake|decoy|fausse|faux|mauvais|errad|errone|inkorrekt|not correct|sbagliat|errat|niepopraw|błedn|onjuist|fout|yanlıs|salah|sai\b`,
  '错误|錯誤|干扰|干擾|неправильн|неверн|不正解|誤答|오답|خاط',
);
const RIGHT = words(
  String.raw`correc|corret|right|true\b|key\b|solu[ct]|richtig|korrekt|losung|bonne|certa|gabarito|verdader|clave|esatt|popraw|juist|dogru|benar|kunci`,
  '正确|正確|正解|标准答案|標準答案|правильн|верн|정답|đung|صحيح',
);
const ANSWER = words(
  String.raw`answer|ans\b|resp(?:uesta|osta|onse|\b)|antwort|reponse|rep\b|defini|meaning|translation|back\b`,
  '答案|解答|回答|释义|釋義',
);
const CHOICE = words(
  String.raw`opt(?:ion|\b|[a-h]\b)|opc[ai]|choi[cx]|alternati|auswahl|proposi|escolha`,
  '选项|選項',
);
const QUESTION = words(
  String.raw`quest|ques\b|q\b|pregunt|pergunt|frage|enonce|enunciad|prompt|stem\b|problem|statement|term[eo]?\b|front\b|word\b|text[eo]?$`,
  '题目|題目|问题|問題|题干|題幹|试题|試題',
);
const NUMBERING = words(
  String.raw`id\b|no\b|nr\b|num(?:ber|ero|mer)?\b|n\b`,
  '#|序号|序號|编号|編號|题号|題號',
);
const JOINED_LETTER = /^(answer|option|choice|opt|opcion|opcao|antwort|respuesta|resposta|reponse)([a-h])$/;

const IN_SERIES = /^(.*?)(?:(?:^| )(?:([\p{L}\d])|one|two|three|four|five)(?: text)?|[一二三四五])$/u;
const LAST_IN_SERIES = 9;

const LONGEST_HEADING = 300;
const MOST_WORDS = 5;

/** "CorrectAnswer_1 (optional)" becomes "correct answer 1". */
function wordsOf(heading: string): string {
  const [beforeRemark = ''] = heading.trim().split(/(?<=.)(?:[(（[\n]| [-–] )/);
  return beforeRemark
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\p{Lo})(?=[a-zA-Z])/gu, ' ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim()
    .replace(JOINED_LETTER, '$1 $2');
}

/** The order matters: "Question type" is a type, and "Incorrect answer" is not the answer. */
function meaningOf(text: string, isInSeries: boolean): Meaning {
  if (PICTURE.test(text)) return 'picture';
  if (EXPLANATION.test(text)) return isInSeries || WRONG.test(text) ? 'other' : 'explanation';
  if (TYPE.test(text)) return 'type';
  if (UNIT.test(text)) return 'unit';
  if (TOLERANCE.test(text)) return 'tolerance';
  if (DIFFICULTY.test(text)) return 'difficulty';
  if (OTHER.test(text)) return 'other';
  if (WRONG.test(text)) return 'wrong';
  if (RIGHT.test(text)) return 'right';
  if (isInSeries && (CHOICE.test(text) || ANSWER.test(text))) return 'choice';
  if (CHOICE.test(text) || /^(answers|respuestas|antworten|reponses|respostas)$/.test(text)) return 'choices';
  if (ANSWER.test(text)) return 'answer';
  if (NUMBERING.test(text)) return 'other';
  return QUESTION.test(text) && !isInSeries ? 'question' : 'unknown';
}

export function parseHeading(cell: string): Heading {
  if (/^(±|\+\/-)$/.test(cell.trim())) return { meaning: 'tolerance' };
  const text = cell.length > LONGEST_HEADING ? '' : wordsOf(cell);
  const isSentence =
    text.split(' ').length > MOST_WORDS || (hasNonArabicQuestionMark(cell) && text.includes(' '));
  if (isSentence) return { meaning: 'unknown' };
  const [, series, label] = IN_SERIES.exec(text) ?? [];
  const rank =
    label === undefined ? undefined : /\d/.test(label) ? Number(label) : (letterOf(label)?.index ?? Infinity);
  return series === undefined || (rank ?? 0) > LAST_IN_SERIES
    ? { meaning: meaningOf(text, false) }
    : { meaning: meaningOf(text, true), series, label, rank };
}
