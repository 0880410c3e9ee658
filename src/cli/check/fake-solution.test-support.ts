import { randomStream, type RngName } from '../../engine/random-stream';
import { present } from '../../engine/result';
import type { ProgramRunner } from './running/run';

const PRIZES = [0, 1, 2, 3, 4, 8, 10, 20, 30, 40, 60, 80, 150, 250, 500, 1000].map((prize) => prize * 1000);

/** The ways in which the fake solution can differ from a correct one. */
export interface Behaviour {
  rng?: RngName;
  seed?: (entered: number) => number;
  signs?: string;
  divide?: (x: number, y: number) => number;
  lowestChoice?: number;
  redraws?: number;
  slotLast?: boolean;
  /** The program draws a wrong choice for all four slots, and then writes the solution over one. */
  drawsFour?: boolean;
  /** Turns a reply into the letter that the program acts on. */
  read?: (reply: string) => string;
  mayJump?: (jumped: boolean, number: number) => boolean;
  /** The program asks again when E is typed and Jump is not on offer. It hangs if the input has ended. */
  asksAgain?: boolean;
  withdrawal?: (highest: number, number: number) => number;
  net?: (highest: number, number: number, jumped: boolean) => number;
  /** E at question 15 pays the top prize, unless Jump has been used. */
  winsByJump?: boolean;
  hangsOn?: (reply: string, number: number) => boolean;
  edit?: (output: string) => string;
}

function drawQuestions(
  seed: number,
  behaviour: Behaviour,
): { sum: string; choices: number[]; slot: number }[] {
  const { signs = '+-*/', divide = (x, y): number => Math.floor(x / y), redraws = Infinity } = behaviour;
  const stream = randomStream(behaviour.seed?.(seed) ?? seed, behaviour.rng);
  return PRIZES.slice(1).map(() => {
    const [x, y, sign] = [stream.between(1, 100), stream.between(1, 100), stream.pick([...signs])];
    const solution = present({ '+': x + y, '-': x - y, '*': x * y, '/': divide(x, y) }[sign]);
    const draw = (left: number): number => {
      const choice = stream.between(behaviour.lowestChoice ?? 1, 100);
      return choice === solution && left > 0 ? draw(left - 1) : choice;
    };
    const early = behaviour.slotLast ? null : stream.below(4);
    const wrong = Array.from({ length: behaviour.drawsFour ? 4 : 3 }, () => draw(redraws));
    const slot = early ?? stream.below(4);
    return {
      sum: `${x} ${sign} ${y}`,
      choices: wrong.toSpliced(slot, behaviour.drawsFour ? 1 : 0, solution),
      slot,
    };
  });
}

/** Plays one game. It does not use the engine's rules, because the checker does, and would be compared with itself. */
function play(
  read: (output: string) => string | undefined,
  behaviour: Behaviour,
): { output: string; hung: boolean } {
  let output = 'Enter seed: ';
  let [highest, payout, jumped] = [0, 0, false];
  for (const [index, { sum, choices, slot }] of drawQuestions(Number(read('')), behaviour).entries()) {
    const number = index + 1;
    const canJump = behaviour.mayJump?.(jumped, number) ?? (!jumped && number < 15);
    const menu = choices.map((choice, at) => `${'ABCD'[at]}. ${choice}  `).join('');
    output += `Question ${number} ($${PRIZES[number]}${[5, 10].includes(number) ? '#' : ''}):\n${sum} = ?\n`;
    output += `${menu}${canJump ? 'E. Jump  ' : ''}F. Withdraw\nFinal answer: `;
    let typed = read(output);
    while (behaviour.asksAgain && !canJump && typed?.toUpperCase() === 'E') typed = read(output);
    if (typed === undefined || behaviour.hangsOn?.(typed.toUpperCase(), number))
      return { output, hung: true };
    const reply = behaviour.read?.(typed) ?? typed.toUpperCase();
    if (reply === 'F') {
      payout = present(PRIZES[behaviour.withdrawal?.(highest, number) ?? highest]);
      break;
    } else if (reply === 'E' && behaviour.winsByJump && !jumped && number === 15) {
      payout = present(PRIZES[(highest = number)]);
    } else if (reply === 'E' && canJump) {
      jumped = true;
    } else if (reply === 'ABCD'[slot]) {
      output += 'Right!\n';
      payout = present(PRIZES[(highest = number)]);
    } else {
      output += 'Wrong!\n';
      payout = present(PRIZES[behaviour.net?.(highest, number, jumped) ?? highest - (highest % 5)]);
      break;
    }
  }
  output += `Game over!\nYou got $${payout}!\n${highest === 15 ? 'Congrats! You are a millionaire!\n' : ''}`;
  return { output, hung: false };
}

/** A student's program that runs inside the test's process, so that the tests need no compiler. */
export const fakeSolution =
  (behaviour: Behaviour = {}): ProgramRunner =>
  (input) => {
    const unread: string[] = [];
    let isOpen = true;
    const read = (output: string): string | undefined => {
      if (isOpen && unread.length === 0) {
        const { text, isLast } = typeof input === 'string' ? { text: input, isLast: true } : input(output);
        unread.push(...(text.match(/\S+/g) ?? []));
        isOpen = !isLast;
      }
      return unread.shift();
    };
    const { output, hung } = play(read, behaviour);
    const failure = hung ? ({ kind: 'hang', what: 'hung' } as const) : null;
    return Promise.resolve({ stdout: behaviour.edit?.(output) ?? output, stderr: '', failure });
  };
