// Turns a question into markup for the phones, so that their page needs no catalogue of maths and no LaTeX library.
import { escapeUTF8 } from 'entities/escape';
import type { Html, PhoneQuestion } from '../../contract/phones';
import { outerSizeOf } from '../../diagrams/svg-elements';
import { drawingOf } from '../../diagrams/table';
import type { PromptContent } from '../../engine/hosting/modes/mode';
import type { AskedQuestion } from '../../engine/millionaire/view';
import type { Diagram } from '../../engine/questions/diagrams/diagram';
import { present } from '../../engine/result';
import { isBare, textOfSum } from '../../messages/maths';
import { mathsPartsOf, withUnbrokenSums } from '../../messages/maths-parts';
import { aloud, type Value } from '../../messages/message';
import { numberAnswer, rangeNote, toleranceNote, unitPlace } from '../../messages/number-answer';
import type { Words } from '../../messages/words';
import { drawingAsSvg } from '../html/drawing-as-svg';
import { mathsAsHtml, proseAsHtml } from '../html/text-as-html';

type Solution = NonNullable<PromptContent['solution']>;

/**
 * The page's CSP refuses `style` attributes, so Temml's are renamed, and the page applies them by script. A person's own
 * text cannot match, because its quotation marks are escaped.
 */
function prose(text: string): Html {
  const html = proseAsHtml(text, 'tex').replaceAll(' style="', ' data-style="');
  const isCode = /\n[ \t]+\S/.test(text);
  return `<span class="${isCode ? 'prose code' : 'prose'}">${html}</span>`;
}

/** Screen readers get the line in words, if any of it is drawn. */
function maths(line: Value, words: Words): Html {
  // A bare equation can be wider than a phone, so only a sentence keeps its sums on one line.
  const text = typeof line === 'string' ? words.maths(line) : withUnbrokenSums(words.maths(line));
  if (mathsPartsOf(text).every(({ kind }) => kind === 'text')) return escapeUTF8(text);
  const spoken = escapeUTF8(words.say(aloud(line)));
  return `<span aria-hidden="true">${mathsAsHtml(text)}</span><span class="unseen">${spoken}</span>`;
}

function drawn(diagram: Diagram, words: Words): Html {
  const drawing = drawingOf(diagram, words);
  const [width, height] = outerSizeOf(drawing);
  return drawingAsSvg(drawing, words, { class: 'diagram', width, height });
}

function asked(question: AskedQuestion, words: Words): Html {
  if (!question.isSum) return prose(question.text);
  const said = textOfSum(question, words);
  return maths(said, words) + (isBare(said) ? ' <span class="asks">=\u00a0?</span>' : '');
}

function notesOn(question: AskedQuestion): Value[] {
  const notes: Value[] = question.note ? [question.note] : [];
  if (question.kind !== 'number') return notes;
  return [...notes, ...toleranceNote(question), ...(question.help.range ? [rangeNote(question)] : [])];
}

function workingOf({ working, explanation }: Solution, words: Words): Html[] {
  if (!working) return explanation ? [prose(explanation)] : [];
  const lines = [working.method, ...working.lines].map((line) => maths(line, words));
  return working.diagram ? [...lines, drawn(working.diagram, words)] : lines;
}

export function phoneQuestionOf(
  { question, solution }: Pick<PromptContent, 'question' | 'solution'>,
  words: Words,
): PhoneQuestion | null {
  if (!question) return null;
  const { kind, number, picture, diagram, help } = question;
  const toHtml = (text: string): Html => (question.isSum ? maths(text, words) : prose(text));
  const choices = question.choices.map(({ letter, text }) => ({
    letter,
    text: toHtml(text),
    isRemoved: help.removed.includes(letter),
  }));
  const textOf = (answer: string): Html =>
    question.kind === 'number'
      ? prose(words.say(numberAnswer({ ...question, answer })))
      : [...answer]
          .map((given) => present(choices.find(({ letter }) => letter === given)).text)
          .map((text) => (kind === 'order' ? `<span class="thing">${text}</span>` : text))
          .join(' → ');
  return {
    kind,
    number,
    text: asked(question, words),
    diagram: diagram ? drawn(diagram, words) : null,
    picture: picture ?? null,
    choices,
    unit:
      question.kind === 'number' && question.unit
        ? { text: prose(question.unit), place: unitPlace(question.unit) }
        : null,
    notes: notesOn(question).map((note) => words.say(note)),
    first: help.first ?? null,
    solution: solution && {
      answer: solution.answer,
      text: textOf(solution.answer),
      working: workingOf(solution, words),
    },
  };
}
