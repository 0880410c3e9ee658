/** JavaScript's own arithmetic, so that the tests share no code with the generator. */
export function evaluate(text: string): number {
  if (!/^[\d +−×÷()]+$/.test(text)) throw new Error(`Not arithmetic: ${text}`);
  const source = text.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/');
  // eslint-disable-next-line @typescript-eslint/no-implied-eval, @typescript-eslint/no-unsafe-call -- JavaScript is the independent evaluator
  return Number(new Function(`return ${source}`)());
}
