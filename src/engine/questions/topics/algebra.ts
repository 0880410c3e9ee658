import { equationOf, minus, over, plus, times, valueOf, type Calculation } from '../sums/expression';
import { span } from '../numbers';
import { phrase } from '../phrase';
import { worked, type Line, type Working } from '../workings/working';
import { forPairs, nearMisses } from './sources';
import type { Exercise } from './topic';

const RAISED = '⁰¹²³⁴⁵⁶';

const powerText = (base: number, exponent: number): string => `${base}${RAISED.charAt(exponent)}`;

function multiplyingOut(base: number, exponent: number): Working {
  const spelledOut = `${powerText(base, exponent)} = ${Array(exponent).fill(base).join(' × ')}`;
  const lines = span(1, exponent - 1).map((done) => equationOf(times(base ** done, base)));
  return worked(phrase(exponent === 2 ? 'squareMeans' : 'powerMeans', { base, exponent }), [
    spelledOut,
    ...lines,
  ]);
}

/** The typical mistake multiplies by the exponent: 7² as 14. */
export const powers = (pairs: readonly (readonly [base: number, exponent: number])[]): Exercise[] =>
  pairs.map(([base, exponent]) => ({
    text: powerText(base, exponent),
    answer: String(base ** exponent),
    mistakes: [
      base * exponent,
      exponent ** base,
      base ** (exponent - 1),
      base ** (exponent + 1),
      ...nearMisses(base)
        .slice(0, 4)
        .map((other) => other ** exponent),
    ].map(String),
    working: () => multiplyingOut(base, exponent),
  }));

/** Finds a square root by trying a well-known square first, and going up from there. */
function trying(root: number): Working {
  const square = root * root;
  const known = [10, 5].find((start) => start < root) ?? 2;
  const tried = [...new Set([known, root - 1])].filter((guess) => guess > 1 && guess < root);
  const misses = tried.map((guess) => phrase('tooSmall', { equation: equationOf(times(guess, guess)) }));
  return worked(phrase('rootMeans', { square }), [
    ...misses,
    equationOf(times(root, root)),
    `√${square} = ${root}`,
  ]);
}

/** The typical mistake halves the number. */
export const squareRoots = (): Exercise[] =>
  span(2, 15).map((root) => ({
    text: `√${root * root}`,
    answer: String(root),
    mistakes: [...(root % 2 ? [] : [(root * root) / 2]), ...nearMisses(root)].map(String),
    working: () => trying(root),
  }));

const X = span(2, 12);

function equation(text: string, x: number, mistakes: number[], working: () => Working): Exercise {
  return {
    text,
    wording: phrase('ask.solve', { equation: text }),
    answer: String(x),
    mistakes: [...mistakes, ...nearMisses(x).slice(0, 4)].filter(Number.isInteger).map(String),
    working,
  };
}

/** Two lines: an instruction such as "Take 4 from both sides", and the equation that results. */
const undoing = (side: string, undo: Calculation): Line[] => [
  phrase(`bothSides.${undo.operation}`, { amount: valueOf(undo.right) }),
  `${side} = ${equationOf(undo)}`,
];

/** The typical mistake repeats the operation instead of undoing it. */
export const addingEquations = (): Exercise[] =>
  forPairs(span(2, 20), span(2, 9), (x, term) =>
    [term, -term].flatMap((by) => {
      const total = x + by;
      if (total <= 0) return [];
      const text = `x ${by > 0 ? '+' : '−'} ${term} = ${total}`;
      const undo = (by > 0 ? minus : plus)(total, term);
      const mistakes = [total + by, total].filter((mistake) => mistake > 0);
      return equation(text, x, mistakes, () => worked(phrase('undo'), undoing('x', undo)));
    }),
  );

export const multiplyingEquations = (): Exercise[] =>
  forPairs(X, span(2, 9), (number, factor) => {
    const product = number * factor;
    const undone = (undo: Calculation) => (): Working => worked(phrase('undo'), undoing('x', undo));
    return [
      equation(`${factor}x = ${product}`, number, [product - factor], undone(over(product, factor))),
      equation(
        `x ÷ ${factor} = ${number}`,
        product,
        [number / factor, number + factor, product - factor, product + factor],
        undone(times(number, factor)),
      ),
    ];
  });

/** The mistakes undo the term the wrong way, or forget to divide. */
export const twoStepEquations = (): Exercise[] =>
  forPairs(X, span(2, 6), (x, factor) =>
    [...span(1, 9), ...span(-9, -1)].flatMap((by) => {
      const [term, total] = [Math.abs(by), factor * x + by];
      if (total <= 0) return [];
      const text = `${factor}x ${by > 0 ? '+' : '−'} ${term} = ${total}`;
      const mistakes = [(total + by) / factor, total - by, total / factor - by].filter(
        (mistake) => mistake > 0,
      );
      return equation(text, x, mistakes, () =>
        worked(phrase('undoLastFirst'), [
          ...undoing(`${factor}x`, (by > 0 ? minus : plus)(total, term)),
          ...undoing('x', over(factor * x, factor)),
        ]),
      );
    }),
  );
