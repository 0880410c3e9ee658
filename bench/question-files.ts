import { strToU8, zipSync } from 'fflate';
import { writeOds } from 'hucre/ods';
import { writeXlsx } from 'hucre/xlsx';
import { docxOf } from '../src/pack-files/files.test-support';

export const questionsUpTo = (count) =>
  Array.from({ length: count }, (_, number) => ({
    text: `Which number comes straight after ${number}, when counting up in ones?`,
    choices: [1, 2, 3, 4].map((step) => `It is ${number + step}`),
  }));

const rowsOf = (questions) => [
  ['Question', 'A', 'B', 'C', 'D', 'Answer'],
  ...questions.map(({ text, choices }) => [text, ...choices, 'A']),
];
const workbookOf = (questions) => ({ sheets: [{ name: 'Questions', rows: rowsOf(questions) }] });
const eachAs = (write) => (questions) => questions.map(write).join('\n');
const moodleAnswer = (text, at) => `<answer fraction="${at === 0 ? 100 : 0}"><text>${text}</text></answer>`;

const wordParagraph = (text, level, isBold = false) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:rPr>${isBold ? '<w:b/>' : ''}<w:lang w:val="en-GB"/></w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const wordLevel = (format, level) =>
  `<w:lvl w:ilvl="${level}"><w:numFmt w:val="${format}"/><w:lvlText w:val="%${level + 1}."/></w:lvl>`;
const WORD_NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0">${['decimal', 'upperLetter'].map(wordLevel).join('')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;

const qtiMaterial = (text) =>
  `<material><mattext texttype="text/html">&lt;p>${text}&lt;/p></mattext></material>`;
const qtiItem = ({ text, choices }, number) =>
  `<item ident="${number}"><presentation>${qtiMaterial(text)}<response_lid><render_choice>${choices.map((choice, at) => `<response_label ident="${at}">${qtiMaterial(choice)}</response_label>`).join('')}</render_choice></response_lid></presentation>
  <resprocessing><respcondition><conditionvar><varequal>0</varequal></conditionvar><setvar>100</setvar></respcondition></resprocessing></item>`;

export const WRITERS = {
  xlsx: (questions) => writeXlsx(workbookOf(questions)),
  ods: (questions) => writeOds(workbookOf(questions)),
  CSV: (questions) =>
    rowsOf(questions)
      .map((cells) => `"${cells.join('","')}"`)
      .join('\n'),
  pairs: eachAs(({ text, choices }) => `${text}\t${choices[0]}`),
  Aiken: eachAs(
    ({ text, choices }) =>
      `${text}\n${choices.map((choice, at) => `${'ABCD'[at]}. ${choice}\n`).join('')}ANSWER: A\n`,
  ),
  Markdown: (questions) => {
    const write = ({ text, choices }, at) =>
      `**${at + 1}. ${text}**\n${choices.map((choice, place) => `- ${'ABCD'[place]}) ${choice}\n`).join('')}`;
    return `${eachAs(write)(questions)}\n## Answer key\n${eachAs((_, at) => `${at + 1}. **A**`)(questions)}`;
  },
  Word: (questions) => {
    const write = ({ text, choices }) =>
      wordParagraph(text, 0) + choices.map((choice, at) => wordParagraph(choice, 1, at === 0)).join('');
    return docxOf(eachAs(write)(questions), { 'word/numbering.xml': strToU8(WORD_NUMBERING) });
  },
  HTML: (questions) => {
    const write = ({ text, choices: [right, ...wrong] }) =>
      `<li>${text}<ol type="a"><li><b>${right}</b><li>${wrong.join('<li>')}</ol>`;
    return `<html><ol>${eachAs(write)(questions)}</ol></html>`;
  },
  QTI: (questions) =>
    zipSync({ 'quiz.xml': strToU8(`<questestinterop>${eachAs(qtiItem)(questions)}</questestinterop>`) }),
  JSON: (questions) =>
    JSON.stringify(
      questions.map(({ text, choices }) => ({ question: text, options: choices, answer: choices[0] })),
    ),
  Anki: (questions) =>
    `#separator:tab\n#html:true\n${eachAs(({ text, choices }) => `${text}\t<b>${choices[0]}</b>`)(questions)}`,
  GIFT: eachAs(({ text, choices }) => `${text} {=${choices.join(' ~')}}\n`),
  'Moodle XML': (questions) => {
    const write = ({ text, choices }) =>
      `<question type="multichoice"><questiontext format="html"><text>${text}</text></questiontext>${choices.map(moodleAnswer).join('')}</question>`;
    return `<quiz>${eachAs(write)(questions)}</quiz>`;
  },
  'Open Trivia DB': (questions) =>
    JSON.stringify(
      questions.map(({ text, choices: [right, ...wrong] }) => ({
        question: text,
        correct_answer: right,
        incorrect_answers: wrong,
      })),
    ),
};
