import { span } from '../numbers';
import { phrase } from '../phrase';
import { worked, type Line } from '../workings/working';
import { inLowestTerms, properOver, simplifying, write, wrongFractions, type Written } from './fractions';
import { forPairs } from './sources';
import type { Exercise } from './topic';

const simpleFractions = (): Written[] => properOver(span(2, 6));

const productOf = ([a, b]: Written, [c, d]: Written): Written => [a * c, b * d];
const upsideDown = ([top, bottom]: Written): Written => [bottom, top];

function productLines(first: Written, second: Written): Line[] {
  const product = productOf(first, second);
  return [
    phrase('tops', { equation: `${first[0]} × ${second[0]} = ${product[0]}` }),
    phrase('bottoms', { equation: `${first[1]} × ${second[1]} = ${product[1]}` }),
    `${write(first)} × ${write(second)} = ${write(product)}`,
    ...simplifying(product),
  ];
}

/** The typical mistake multiplies the bottom too, and so changes nothing. */
export const timesWhole = (): Exercise[] =>
  forPairs(properOver(span(3, 9)), span(2, 5), (fraction, whole) => {
    const [top, bottom] = fraction;
    const product: Written = [top * whole, bottom];
    const text = `${write(fraction)} × ${whole}`;
    return {
      text,
      answer: inLowestTerms(product),
      mistakes: wrongFractions(
        fraction,
        [top, bottom * whole],
        [top + whole, bottom],
        [top * (whole + 1), bottom],
        [top * (whole - 1), bottom],
      ),
      working: () =>
        worked(phrase('timesTop', { whole }), [
          `${top} × ${whole} = ${product[0]}`,
          `${text} = ${write(product)}`,
          ...simplifying(product),
        ]),
    };
  });

/** The mistakes add the tops or the bottoms, or multiply crosswise. */
export const timesFraction = (): Exercise[] =>
  forPairs(simpleFractions(), simpleFractions(), (first, second) => {
    const [top, bottom] = productOf(first, second);
    const [tops, bottoms] = [first[0] + second[0], first[1] + second[1]];
    return {
      text: `${write(first)} × ${write(second)}`,
      answer: inLowestTerms([top, bottom]),
      mistakes: wrongFractions(
        [tops, bottom],
        [top, bottoms],
        [tops, bottoms],
        productOf(first, upsideDown(second)),
        [top, first[1]],
        [top, second[1]],
      ),
      working: () => worked(phrase('timesAcross'), productLines(first, second)),
    };
  });

/** The mistakes turn the wrong fraction over, both of them, or neither. */
export const overFraction = (): Exercise[] =>
  forPairs(simpleFractions(), simpleFractions(), (first, second) => {
    if (first[1] === second[1]) return null;
    const [text, turned] = [`${write(first)} ÷ ${write(second)}`, upsideDown(second)];
    return {
      text,
      answer: inLowestTerms(productOf(first, turned)),
      mistakes: wrongFractions(
        productOf(upsideDown(first), second),
        productOf(first, second),
        productOf(upsideDown(first), turned),
      ),
      working: () =>
        worked(phrase('turnOver'), [
          `${text} = ${write(first)} × ${write(turned)}`,
          ...productLines(first, turned),
        ]),
    };
  });
