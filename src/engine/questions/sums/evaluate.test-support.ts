/** Evaluates maths with JavaScript's own arithmetic, so that the tests share no code with the generators. */
export function evaluate(text: string, x = NaN): number {
  if (!/^[\d +−×÷()./%√²³⁴⁵⁶x]+$/.test(text)) throw new Error(`Not maths: ${text}`);
  const source = text
    .replace(/\d+\/\d+/g, '($&)')
    .replace(/([\d.]+)%/g, '($1/100)')
    .replace(/√(\d+)/g, 'Math.sqrt($1)')
    .replace(/[²³⁴⁵⁶]/g, (raised) => `**${raised.normalize('NFKC')}`)
    .replace(/(\d)x/g, '$1*x')
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
  // eslint-disable-next-line @typescript-eslint/no-implied-eval, @typescript-eslint/no-unsafe-call -- JavaScript is the independent evaluator
  return Number(new Function('x', `return ${source}`)(x));
}

/** Floating point is near enough to tell any two of our answers apart. */
export const areEqual = (a: number, b: number): boolean =>
  Math.abs(a - b) <= 1e-9 * Math.max(1e-3, Math.abs(a));
