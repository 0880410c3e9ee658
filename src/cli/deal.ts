import { randomInt } from 'node:crypto';
import type { Banker } from '../engine/deal/banker';
import { deal } from '../engine/deal/show';
import type { DealMove } from '../engine/deal/options';
import type { DealState } from '../engine/deal/rules';
import type { DealView, OpenedCase, Tile } from '../engine/deal/view';
import { formatMoney } from '../engine/money';
import { ok, present, refuse, type Result } from '../engine/result';
import { MAX_SEED } from '../engine/seed';
import { runDialogue, type Reason } from './dialogue';
import { styled, print } from './terminal';

const WORDS = new Map<string, DealMove>([
  ...['deal', 'd', 'yes', 'y'].map((word) => [word, 'deal'] as const),
  ...['no deal', 'no-deal', 'nodeal', 'no', 'n'].map((word) => [word, 'no-deal'] as const),
  ...['keep', 'k'].map((word) => [word, 'keep'] as const),
  ...['swap', 's'].map((word) => [word, 'swap'] as const),
]);

const HELP_WORDS = ['help', 'h', '?'];
const QUIT_WORDS = ['quit', 'q', 'exit'];

const HOW_TO_PLAY = `Each case holds one of the amounts on the board. Choose one to keep, then open others by their numbers.
After each round the Banker offers to buy your case: type deal to take the money, or no deal to play on.
If you refuse every offer, type keep or swap, and you win what your case holds.
Type help to read this again, or quit to leave.`;

/** Ignores letter case, extra spaces and final punctuation, because people type replies such as "No Deal!" */
const normalised = (reply: string): string =>
  reply
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\w)[ .!。]+$/, '');

/** Returns the game's state after a reply, or null if the player quits. */
function playReply(state: DealState, reply: string): Result<DealState | null, Reason> {
  const words = normalised(reply);
  if (QUIT_WORDS.includes(words)) return ok(null);
  if (HELP_WORDS.includes(words)) return refuse(HOW_TO_PLAY);
  // An unknown reply is played as case 0, which does not exist. The rules then refuse it, and say what is allowed.
  return deal.play(state, WORDS.get(words) ?? (/^\d+$/.test(words) ? Number(words) : 0));
}

function printBoard({ tiles, onStage, playerCase }: DealView): void {
  const tile = ({ amount, isGone }: Tile): string =>
    isGone ? styled('dim', '·'.padStart(11)) : styled('yellow', formatMoney(present(amount)).padStart(11));
  const briefcase = (number: number): string =>
    onStage.includes(number) ? `[${String(number).padStart(2)}]` : '    ';
  const half = tiles.length / 2;
  const beside = [0, 7, 14, 21].flatMap((first) => [
    '',
    tiles
      .slice(first, first + 7)
      .map((_, index) => briefcase(first + index + 1))
      .join(' '),
  ]);
  if (playerCase) beside.push('', '', `Your case: [${playerCase}]`);
  print();
  for (let row = 0; row < half; row++) {
    const pair = [row, row + half].map((index) => tile(present(tiles[index]))).join(' ');
    print(`${pair}   |   ${beside[row] ?? ''}`.trimEnd());
  }
  print();
}

const printCase = ({ number, amount }: OpenedCase): void =>
  print(`Case ${number} held ${styled('bold', formatMoney(present(amount)))}`);

function promptFor({ phase, round, toOpen, playerCase, onStage }: DealView): string {
  if (phase === 'pick') return 'Choose your case (1-26): ';
  if (phase === 'offer') return 'Deal or no deal? ';
  if (phase === 'swap') return `Keep case ${playerCase}, or swap it for case ${onStage[0]}? `;
  return `Round ${round}: open ${toOpen === 1 ? '1 more case' : `${toOpen} more cases`}. Which one? `;
}

export interface DealFlags {
  seed?: number;
  banker: Banker;
}

export function playDeal(flags: DealFlags): Promise<void> {
  // Piped replies are echoed, so that every announcement starts its own line.
  return runDialogue({ unit: 'line', echo: !process.stdin.isTTY }, async (ask) => {
    const seed = flags.seed ?? randomInt(MAX_SEED + 1);
    let state = deal.start({ banker: flags.banker }, seed);
    let view = deal.view(state);
    print(styled('bold', 'Deal or No Deal'));
    if (process.stdin.isTTY) console.error(`\n${HOW_TO_PLAY}`);
    printBoard(view);
    while (!view.ending) {
      const before = view;
      const next = await ask(promptFor(view), (reply) => playReply(state, reply));
      if (!next) return print(`You left the game. Seed: ${seed}`);
      state = next;
      view = deal.view(state);
      view.opened.slice(before.opened.length).forEach(printCase);
      if (view.phase !== before.phase && !view.ending) printBoard(view);
      if (view.phase === 'offer')
        print(styled('bold', `The Banker offers ${formatMoney(present(view.offers.at(-1)))}`));
    }
    printCase(view.ending.playerCase);
    if (view.ending.otherCase) printCase(view.ending.otherCase);
    print(`Seed: ${seed}`);
    print(styled('bold', `You got ${formatMoney(present(view.ending.winnings))}`));
  });
}
