const TRUE_AND_FALSE = [
  ['True', 'False'],
  ['Verdadero', 'Falso'],
  ['Verdadeiro', 'Falso'],
  ['Vero', 'Falso'],
  ['Wahr', 'Falsch'],
  ['Richtig', 'Falsch'],
  ['Vrai', 'Faux'],
  ['正确', '错误'],
  ['正確', '錯誤'],
  ['对', '错'],
  ['對', '錯'],
];

const YES_AND_NO = [
  ['Yes', 'No'],
  ['Sí', 'No'],
  ['Sim', 'Não'],
  ['Ja', 'Nein'],
  ['Oui', 'Non'],
  ['是', '否'],
];

const inLowerCase = (words: string[]): string[] => words.map((word) => word.toLowerCase());
const OPPOSITES = [...TRUE_AND_FALSE, ...YES_AND_NO].map(inLowerCase);
const TRUTH_WORDS = TRUE_AND_FALSE.map(inLowerCase);

/**
 * If the choices are true and false, or yes and no, returns them with the true one first. Otherwise returns undefined.
 */
export function trueThenFalse(choices: string[]): string[] | undefined {
  if (choices.length !== 2) return undefined;
  const [first, second] = inLowerCase(choices);
  if (OPPOSITES.some(([yes, no]) => yes === first && no === second)) return choices;
  if (OPPOSITES.some(([yes, no]) => yes === second && no === first)) return choices.toReversed();
  return undefined;
}

/** The two choices that an answer such as "FALSE" implies, in its own language. */
export function choicesImpliedBy(answer: string): { choices: string[]; right: number[] } | undefined {
  const word = answer.toLowerCase();
  for (const [index, words] of TRUTH_WORDS.entries()) {
    if (words.includes(word)) return { choices: TRUE_AND_FALSE[index] ?? [], right: [words.indexOf(word)] };
  }
  return undefined;
}
