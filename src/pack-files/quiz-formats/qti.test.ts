import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { outline, read } from '../files.test-support';

const material = (html) =>
  `<material><mattext texttype="text/html">${html.replaceAll('<', '&lt;')}</mattext></material>`;
const equal = (id) => `<varequal respident="response1">${id}</varequal>`;
const scores = (test) =>
  `<respcondition><conditionvar>${test}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>`;
const feedbackOn = (id) =>
  `<respcondition continue="Yes"><conditionvar>${equal(id)}</conditionvar><displayfeedback linkrefid="a"/></respcondition>`;

function item(type, text, choices, conditions, more = '') {
  const labels = choices.map(
    (choice, at) => `<response_label ident="${90 + at}">${material(choice)}</response_label>`,
  );
  const response =
    choices.length > 0
      ? `<response_lid><render_choice>${labels.join('')}</render_choice></response_lid>`
      : '<response_str/>';
  return `<item ident="${text.length}"><itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel>
    <fieldentry>${type}_question</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
    <presentation>${material(text)}${response}</presentation><resprocessing>${conditions}</resprocessing>${more}</item>`;
}

const HALF = '<p>What is <img class="equation_image" data-equation-content="\\frac{1}{2}"> of 8?</p>';
const QUIZ = `<?xml version="1.0"?><questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment title="Week 3"><section>${[
    item(
      'multiple_choice',
      HALF,
      ['2', '4'],
      feedbackOn(90) + scores(equal(91)),
      `<itemfeedback ident="general_fb"><flow_mat>${material('Halve it.')}</flow_mat></itemfeedback>`,
    ),
    item(
      'multiple_answers',
      'Which is cold?',
      ['Fire', 'Ice'],
      scores(`<and><not>${equal(90)}</not>${equal(91)}</and>`),
    ),
    item(
      'multiple_answers',
      'Which are cold?',
      ['Snow', 'Ice'],
      scores(`<and>${equal(90)}${equal(91)}</and>`),
    ),
    item('multiple_choice', 'A survey?', ['Yes', 'No'], ''),
    item('essay', 'Discuss.', [], ''),
    item('short_answer', 'Typed?', [], scores(equal('wax'))),
  ].join('')}</section></assessment></questestinterop>`;

test.each([
  ['as it is', strToU8(QUIZ)],
  [
    'in a zip that holds it twice',
    zipSync({
      'imsmanifest.xml': strToU8('<manifest><item/></manifest>'),
      'g1/g1.xml': strToU8(QUIZ),
      'other/g1.xml.qti': strToU8(QUIZ),
    }),
  ],
])('a quiz from Canvas is read %s', async (_, file) => {
  expect(await outline(file)).toEqual([
    'What is \\(\\frac{1}{2}\\) of 8? | 4 | 2',
    'Which is cold? | Ice | Fire',
    'Question 3: severalRight',
    'Question 4: noKey',
    'Question 5: essay',
    'Question 6: typed',
  ]);
  expect(await read(file)).toMatchObject({
    format: 'qti',
    title: 'Week 3',
    flagged: [],
    pack: { questions: [{ explanation: 'Halve it.' }, {}] },
  });
});
