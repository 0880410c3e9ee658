import { expect, test } from 'vitest';
import { isDrawable } from './pack';

test.each([
  String.raw`\frac{-b \pm \sqrt{{b}^{2} - 4ac}}{2a}`,
  String.raw`\left\{ \default \right\}`,
  String.raw`\begin{alignedat}{2} a & b \end{alignedat}`,
])('%s is drawn', (latex) => {
  expect(isDrawable(latex)).toBe(true);
});

test.each([
  ['defines a macro', String.raw`\def\a#1{#1#1}\a{\a x}`],
  ['defines a command', String.raw`\newcommand{\a}{x}`],
  [
    'nests a command that draws its argument several times',
    `${'\\cancelto{\\}}{'.repeat(12)}x${'}'.repeat(12)}`,
  ],
  ['asks for millions of columns', String.raw`\begin{alignedat}{9999999} a & b \end{alignedat}`],
  ['is very long', 'x+'.repeat(1001)],
])('a formula that %s is not', (_, latex) => {
  expect(isDrawable(latex)).toBe(false);
});
