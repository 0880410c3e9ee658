import { describe, expect, test } from 'vitest';
import { outline, read } from '../files.test-support';
import { BOTH, lettered, quiz } from './two-questions.test-support';

describe('Markdown', () => {
  const asked = async (text) =>
    (await read(`## Quiz\n\n1. ${text}\n- [x] Yes\n- [ ] No`)).pack.questions[0].text;

  test.each([
    ['Is **this** *one* `code`, or [a link](https://example.org)?', 'Is this one code, or a link?'],
    ['Is 2*3*4 or 2**3 in __init__, or _____?', 'Is 2*3*4 or 2**3 in __init__, or _____?'],
    [
      'Is $x^2$ or $\\frac{a_1}{b_1}$ over $5 or $6?',
      'Is \\(x^2\\) or \\(\\frac{a_1}{b_1}\\) over $5 or $6?',
    ],
    ['Is \\(a_1 * b_1\\) or \\[c\\] or $$d$$ more?', 'Is \\(a_1 * b_1\\) or \\(c\\) or \\(d\\) more?'],
    ['Is this so?\n$$\n\\frac{1}{2}\n$$', 'Is this so?\n\\(\\frac{1}{2}\\)'],
    ['Is 10<sup>2</sup> &lt; H<sub>2</sub>O a <b> tag?', 'Is 10² < H₂O a <b> tag?'],
    [
      'Does it print?\n\n   ```python\n   # a. b\n   if x:\n       print(2 * x * 3)\n   ```\n',
      'Does it print?\n# a. b\nif x:\n    print(2 * x * 3)',
    ],
  ])('%j', async (written, text) => {
    expect(await asked(written)).toBe(text);
  });

  test('a dollar sign is money in plain text', async () => {
    expect(await outline('Is $5 + x$ more than $$ or $$$?\n*A. Yes\nB. No')).toEqual([
      'Is $5 + x$ more than $$ or $$$? | Yes | No',
    ]);
  });

  test('a picture is flagged', async () => {
    expect((await read('## Flags\n1. Whose?\n![](peru.png)\n- [x] Peru\n- [ ] Mali')).flagged).toHaveLength(
      1,
    );
  });
});

describe('pasted HTML', () => {
  const pasted = (html) => outline({ text: 'Unread', html });

  test('from Google Docs', async () => {
    const item = (type, text, style = 'font-weight:400') =>
      `<li dir="ltr" style="list-style-type:${type};color:#000000;white-space:pre;"><p><span style="${style};white-space:pre-wrap">${text}</span></p></li>`;
    const list = quiz((number, text, choices, right) => {
      const items = choices.map((choice, at) =>
        item(
          'lower-alpha',
          choice,
          at === right ? 'background-color:#ffff00' : 'background-color:transparent',
        ),
      );
      return `<ol start="${number}">${item('decimal', text, 'font-weight:700')}<ol>${items.join('')}</ol></ol>`;
    });
    expect(
      await pasted(
        `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">${list}</b>`,
      ),
    ).toEqual(BOTH);
  });

  test('from Word, with an equation', async () => {
    const item = (level, label, text) =>
      `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>${label}<span>&nbsp;&nbsp;\n</span></span></span><![endif]>${text}<o:p></o:p></p>`;
    const half = `<!--[if gte msEquation 12]><m:oMath><m:f><m:fPr></m:fPr><m:num><i><m:r>1</m:r></i></m:num><m:den><m:r>2</m:r></m:den></m:f></m:oMath><![endif]--><![if !msEquation]><img src="file:///a.png"><![endif]>`;
    const html = `<html><head><style>p {}</style></head><body>${item(1, '1.', `Is ${half} of\n10<sup>2</sup>…`)}${item(2, 'a.', '20')}${item(2, 'b.', "<span style='color:red'>50</span>")}</body></html>`;
    const { pack, flagged } = await read({ text: 'Unread', html });
    expect([pack.questions, flagged]).toEqual([
      [{ text: 'Is \\(\\frac{1}{2}\\) of 10²…', right: '50', wrong: ['20'] }],
      [],
    ]);
  });

  test('from a web page, whose maths is kept as LaTeX or else flagged', async () => {
    const half = '<mfrac><mn>1</mn><mn>2</mn></mfrac>';
    const asking = (maths) =>
      read({ text: '', html: `<p>1. Is\n\t\t<math>${maths}</math> small?<p>*A. Yes<p>B. No` });
    const withLatex = await asking(
      `<semantics>${half}<annotation encoding="application/x-tex">\\frac12</annotation></semantics>`,
    );
    expect([withLatex.pack.questions[0].text, withLatex.flagged]).toEqual(['Is \\(\\frac12\\) small?', []]);
    expect((await asking(half)).flagged).toMatchObject([{ text: expect.not.stringContaining('12') }]);
  });

  test('from a spreadsheet, as a sheet', async () => {
    const rows = quiz(
      (_, text, choices, right) => `<tr><td>${[text, ...choices, 'ABC'[right]].join('</td><td>')}</td></tr>`,
    );
    expect(
      await pasted(`<table><tr><th>Question<th colspan=3>Options<th>Answer</tr>${rows}</table>`),
    ).toEqual(BOTH);
  });

  test('is passed over if the text has marks of its own, or the HTML has no questions', async () => {
    const text = lettered((line) => `**${line}**`);
    expect(await outline({ text, html: `<div>${text.replaceAll('\n', '<br>')}</div>` })).toEqual(BOTH);
    expect(await outline({ text: lettered((line) => `*${line}`), html: '<img src="a.png">' })).toEqual(BOTH);
  });
});
