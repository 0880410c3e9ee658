// The words that tie a picture to its questions: "the diagram below", "Figure 2", or "for questions 3 and 4".

import { FIGURE_NAME } from '../markup/pictures';
import { mentionsPicture } from '../pictures/mentions-picture';

const PICTURE = String.raw`(?:picture|image|photo|photograph|diagram|figure|graph|map|chart|drawing|illustration|imagen|figura|foto|diagrama|gr[aá]fic[oa]|mapa|dibujo|esquema)s?`;
const NAMES_PICTURE = new RegExp(String.raw`\b${PICTURE}\b|\bfig\.|[图圖]|照片|相片`, 'i');
/** These words are too weak to keep a question out of games, but they do say whose a picture beside it is. */
const HINTS_AT_PICTURE =
  /\bthe (?:diagram|picture|photo|photograph)\b|\b(?:shown|pictured) (?:here|above|below)\b|^[^.:"“]{0,60} (?:is this|are these)\?$/i;
const ABOVE = new RegExp(
  String.raw`\b(?:${PICTURE}|shown|pictured),? (?:above|anterior|de arriba)\b|\b(?:above|same|previous|mism[oa]) ${PICTURE}|上[图圖]`,
  'i',
);
const BELOW = new RegExp(
  String.raw`\b(?:${PICTURE}|shown|pictured),? (?:below|siguiente|de abajo)\b|\b(?:following|siguiente) ${PICTURE}|下[图圖]`,
  'i',
);
const FIGURE_NAMES = new RegExp(FIGURE_NAME, 'giu');

export const pointsAtPicture = (text: string): boolean =>
  mentionsPicture(text) || HINTS_AT_PICTURE.test(text);

/** The side of a text on which it says that its picture is. */
export const sideNamedIn = (text: string): 'before' | 'after' | undefined =>
  ABOVE.test(text) ? 'before' : BELOW.test(text) ? 'after' : undefined;

/** The figures that a text names, in a form in which "Fig. 2" and "Figure 2" agree. */
export const figuresNamedIn = (text: string): string[] =>
  [...text.matchAll(FIGURE_NAMES)].map(([name, number]) => `${name.charAt(0)}${number}`.toLowerCase());

const JOIN = String.raw`\s?(?:,? (?:and|y|und|et|e) |[,&、和及与與]|[-–—~～至到]| (?:to|through|al?|bis|à) )\s?`;
const NUMBERS = String.raw`\d{1,5}(?:${JOIN}\d{1,5}){0,10}`;
const QUESTION_NUMBERS = new RegExp(
  String.raw`\b(?:questions?|preguntas?|fragen?|quest(?:ão|ões)|Qs?)\.? ?(${NUMBERS})|(${NUMBERS})\s?小?[题題]`,
  'i',
);
const THROUGH = /[-–—~～至到]| (?:to|through|al?|bis|à) /;
const COUNTS = ['two', 'three', 'four', 'five', 'six'];
const NEXT_FEW = new RegExp(String.raw`\b(?:next|following) (${COUNTS.join('|')}|[2-9]) questions`, 'i');
export const MOST_SHARING = 30;

/** The questions that share a picture: those with these numbers, or so many from here on. */
export type Sharers = { numbers: number[] } | { count: number };

/** Reads a text such as "Use the map for questions 3 to 5". */
export function sharersIn(text: string): Sharers | undefined {
  if (!NAMES_PICTURE.test(text)) return undefined;
  const count = NEXT_FEW.exec(text)?.[1]?.toLowerCase();
  if (count) return { count: Number(count) || COUNTS.indexOf(count) + 2 };
  const written = QUESTION_NUMBERS.exec(text)?.slice(1).find(Boolean);
  if (!written) return undefined;
  const numbers = (written.match(/\d+/g) ?? []).map(Number);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  const length = Math.min(last - first + 1, MOST_SHARING);
  return { numbers: THROUGH.test(written) ? Array.from({ length }, (_, at) => first + at) : numbers };
}

const TELLS_TO_LOOK =
  /^\s*(?:look|study|use|refer|examine|consider|observ[ae]|mir[ae]|usa|utiliza)\b|^\s*(?:请|請)?(?:[观觀]察|根[据據]|看|[读讀])/i;
const ABOUT_QUESTIONS = /\b(?:questions?|preguntas?)\b|[题題]/i;

export const tellsToLook = (text: string): boolean => TELLS_TO_LOOK.test(text) && NAMES_PICTURE.test(text);
export const isAboutQuestions = (text: string): boolean => ABOUT_QUESTIONS.test(text);

const LONGEST_INSTRUCTION = 100;

/**
 * Returns what the words that introduce a picture add to its questions. A sentence that only says which questions those
 * are is dropped, since a game numbers them differently. One that is long, or has other numbers, may hold facts.
 */
export function factsIn(leadIn: string): string {
  const isInstruction = (sentence: string): boolean =>
    (isAboutQuestions(sentence) || QUESTION_NUMBERS.test(sentence)) &&
    sentence.length <= LONGEST_INSTRUCTION &&
    !/\d/.test(sentence.replace(QUESTION_NUMBERS, '').replace(NEXT_FEW, '').replace(FIGURE_NAMES, ''));
  return leadIn
    .split(/(?<=[.!] (?=\p{Lu})|。)/u)
    .filter((sentence) => !isInstruction(sentence))
    .join('')
    .trim();
}
