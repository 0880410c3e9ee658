import { banked, STANDARD_LADDER, safetyNet } from '../../../engine/millionaire/format';
import { present } from '../../../engine/result';
import type { GameFinding } from './fault';
import { describeActions, type Action } from '../playing/test-cases';
import { forbiddenJumpFinding, prizeInDollars, rulesFinding, TOP_PRIZE } from './rules';
import type { FindingId } from './finding-ids';
import { congratulates, payoutIn, saysRight, saysWrong, type Turn } from '../playing/parse-output';

interface Ending {
  /** The question at which the game ended. */
  number: number;
  /** The last question that was answered right. */
  highest: number;
}

/**
 * Common mistakes in computing the payout. Each gives the right amount at some questions by chance, so without this
 * list it would be reported as several separate faults.
 */
const KNOWN_PAYOUT_MISTAKES: { id: string; action: Action; pays: (ending: Ending) => number }[] = [
  {
    id: 'miss-keeps-bank',
    action: 'wrong',
    pays: ({ highest }) => banked(STANDARD_LADDER, highest),
  },
  {
    id: 'jump-earns-net',
    action: 'wrong',
    pays: ({ number }) => safetyNet(STANDARD_LADDER, number - 1),
  },
  {
    id: 'reaching-earns-net',
    action: 'wrong',
    pays: ({ number }) => safetyNet(STANDARD_LADDER, number),
  },
  { id: 'miss-pays-prize', action: 'wrong', pays: ({ number }) => banked(STANDARD_LADDER, number) },
  {
    id: 'withdrawal-pays-net',
    action: 'withdraw',
    pays: ({ highest }) => safetyNet(STANDARD_LADDER, highest),
  },
];

function wrongPayout(actions: Action[], due: number, paid: number, message: string): GameFinding {
  const [action, number, jumped] = [present(actions.at(-1)), actions.length, actions.indexOf('jump')];
  const inThisCase = (last: Action): FindingId => `payout/case/${last}/${number}/${jumped}/${paid}`;
  if (action === 'forbidden jump') return forbiddenJumpFinding(actions, message, inThisCase('wrong'));
  // Wrong payouts at consecutive questions are one fault. For a wrong answer, each safety net is counted separately.
  const stretch = [action, jumped >= 0, action === 'wrong' && due].join('/');
  const at = (question: number): FindingId => `payout/stretch/${stretch}/${question}`;
  const withNoJump = (question: number): FindingId => `payout/plain/${action}/${question}/${paid}`;
  const ending = { number, highest: actions.lastIndexOf('right') + 1 };
  const knownMistake = KNOWN_PAYOUT_MISTAKES.find(
    (known) => known.action === action && known.pays(ending) / 100 === paid,
  );
  return rulesFinding(knownMistake ? `payout/${knownMistake.id}` : at(number), message, {
    proves: [at(number), inThisCase(action), ...(jumped < 0 ? [withNoJump(number)] : [])],
    // A jump is not the cause if the program pays the same wrong amount in a game with no jump.
    unless: [at(number - 1), ...(jumped < 0 ? [] : [number, number - 1].map(withNoJump))],
  });
}

/**
 * Whether the payout is right. A payout that matches a wrong prize in the program's own heading counts as right,
 * because the wrong prize is already reported.
 */
const isDue = (paid: number, due: number, turns: Turn[]): boolean =>
  paid === due ||
  paid === turns[STANDARD_LADDER.findIndex((_, index) => prizeInDollars(index) === due)]?.prize;

/**
 * Checks the payout of a game that ended at the right question, although the program seemed to handle a reply wrongly.
 * A reply error is often detected from the program's words alone, and wrong words must not hide a wrong payout.
 */
export function payoutDespiteReplyError(actions: Action[], turns: Turn[], due: number): GameFinding[] {
  const turn = present(turns.at(-1));
  const paid = payoutIn(turn);
  if (paid === null || isDue(paid, due, turns)) return [];
  const action = present(actions.at(-1));
  const net = safetyNet(STANDARD_LADDER, actions.slice(0, -1).lastIndexOf('right') + 1) / 100;
  // If the program really took the last reply as wrong, or as right, that explains the payout. It is not a second
  // fault.
  const wasTakenAsWrong = (action === 'right' || action === 'withdraw') && saysWrong(turn) && paid === net;
  const wasTakenAsRight = saysRight(turn) && paid === TOP_PRIZE;
  if (wasTakenAsWrong || wasTakenAsRight) return [];
  return [wrongPayout(actions, due, paid, `${describeActions(actions)}, expected $${due}, got $${paid}.`)];
}

/** Checks the payout and the congratulations of a finished game. The last of `actions` finished it. */
export function endingFindings(actions: Action[], turns: Turn[], due: number): GameFinding[] {
  const turn = present(turns[actions.length - 1]);
  const paid = present(payoutIn(turn));
  const isPaidRight = isDue(paid, due, turns);
  const isWin = actions.at(-1) === 'right';
  const isCongratulated = congratulates(turn, isWin);
  const after = describeActions(actions);

  const findings: GameFinding[] = [];
  if (!isPaidRight) {
    // Programs often decide from the payout whether to congratulate, so both symptoms are reported as one fault.
    const also = isWin && !isCongratulated ? ' and no congratulations' : '';
    findings.push(wrongPayout(actions, due, paid, `${after}, expected $${due}, got $${paid}${also}.`));
  } else if (isWin && !isCongratulated) {
    findings.push(
      rulesFinding('congratulations/missing', `${after}, expected a win, but there were no congratulations.`),
    );
  }
  const wasPaidAsWinner = paid === TOP_PRIZE && !isPaidRight;
  if (!isWin && isCongratulated && !wasPaidAsWinner) {
    const message = `${after}, expected the game to end with no win, but it congratulated a millionaire.`;
    findings.push(rulesFinding('congratulations/needless', message));
  }
  return findings;
}
