import { STANDARD_LADDER, safetyNet } from '../../../engine/millionaire/format';
import { present } from '../../../engine/result';
import type { GameFinding } from './fault';
import { describeActions, type Action } from '../playing/test-cases';
import type { JumpRule, ReplyError, FindingId } from './finding-ids';
import { isAskedAgain, payoutIn, saysRight, saysWrong, type Turn } from '../playing/parse-output';

// These functions judge one turn of a game. In each, the last of `actions` was taken at the question being judged.

export const prizeInDollars = (index: number): number => present(STANDARD_LADDER[index]).prize / 100;

export const TOP_PRIZE = prizeInDollars(STANDARD_LADDER.length - 1);

export const rulesFinding = (
  id: FindingId,
  message: string,
  links: Partial<GameFinding> = {},
): GameFinding => ({
  kind: 'rules',
  id,
  message,
  ...links,
});

const jumpRuleAt = (actions: Action[]): JumpRule =>
  actions.includes('jump') ? 'second-jump' : 'last-question';

/**
 * A second E at question 15 breaks both rules about jumps. These ids stop it from being reported as a second jump when
 * the program also allows a first jump at question 15.
 */
function otherJumpRules(actions: Action[]): FindingId[] {
  const breaksBoth = actions.includes('jump') && actions.length === STANDARD_LADDER.length;
  return breaksBoth ? ['forbidden/last-question', 'offered/last-question'] : [];
}

/**
 * A forbidden jump counts as a wrong answer. This finding is left out if an ordinary wrong answer shows the same fault,
 * whose id is `asMiss`.
 */
export const forbiddenJumpFinding = (actions: Action[], message: string, asMiss: FindingId): GameFinding =>
  rulesFinding(`forbidden/${jumpRuleAt(actions)}`, message, { unless: [asMiss, ...otherJumpRules(actions)] });

/** Checks the prize in the question's heading, and whether the menu offers Jump. */
export function offerFindings(actions: Action[], turn: Turn, canJump: boolean): GameFinding[] {
  const [number, prize] = [actions.length, prizeInDollars(actions.length - 1)];
  const findings: GameFinding[] = [];
  if (turn.prize !== null && turn.prize !== prize) {
    const message = `Question ${number} should be for $${prize}, not $${turn.prize}.`;
    // Wrong prizes at consecutive questions are one fault, such as a ladder that is shifted by one rung.
    findings.push(rulesFinding(`prize/${number}`, message, { unless: [`prize/${number - 1}`] }));
  }
  if (canJump && !turn.offersJump) {
    const message = `Question ${number} should offer Jump, but does not.`;
    findings.push(rulesFinding('jump-withheld', message, { unless: ['reply/jump'] }));
  } else if (!canJump && turn.offersJump) {
    const rule = jumpRuleAt(actions);
    const message = `Question ${number} offers Jump, which ${rule === 'second-jump' ? 'has been used' : 'it never may'}.`;
    findings.push(
      rulesFinding(`offered/${rule}`, message, { unless: [`forbidden/${rule}`, ...otherJumpRules(actions)] }),
    );
  }
  return findings;
}

/** Returns how the program handled a reply wrongly, or null if it followed the rules. */
function replyErrorAt(actions: Action[], turn: Turn, next: Turn | undefined): ReplyError | null {
  const action = present(actions.at(-1));
  const isMiss = action === 'wrong' || action === 'forbidden jump';
  const shouldGoOn = action === 'jump' || (action === 'right' && actions.length < STANDARD_LADDER.length);
  const promptsTwice = turn.after.split(/final answer/i).length > 2;
  if (promptsTwice || (next && isAskedAgain(turn, next))) return 'asks-again';
  if (!isMiss && saysWrong(turn)) return 'takes-as-wrong';
  // The word "right" is not enough, since "Not right!" is only a fault of format. The game must also go on or be won.
  const wasRewarded = next !== undefined || payoutIn(turn) === TOP_PRIZE;
  if (action !== 'right' && saysRight(turn) && wasRewarded) return 'takes-as-right';
  if (next && !shouldGoOn) return 'goes-on';
  if (next) {
    const landsElsewhere =
      next.number !== (turn.number ?? 0) + 1 && next.prize !== prizeInDollars(actions.length);
    return action === 'jump' && next.number && landsElsewhere ? 'lands-elsewhere' : null;
  }
  if (payoutIn(turn) === null) return 'no-payout';
  if (shouldGoOn) return 'ends-early';
  return action === 'forbidden jump' && !saysWrong(turn) ? 'silent-miss' : null;
}

function whatWasDue(actions: Action[]): string {
  const number = actions.length;
  const net = safetyNet(STANDARD_LADDER, actions.lastIndexOf('right') + 1) / 100;
  return {
    right: number === STANDARD_LADDER.length ? 'a win' : `question ${number + 1}`,
    jump: `question ${number + 1}`,
    wrong: 'the game to end on a wrong answer',
    withdraw: 'the game to end on a withdrawal',
    'forbidden jump': `it to count as a wrong answer and pay $${net}`,
  }[present(actions.at(-1))];
}

const whatItDid = (replyError: ReplyError, turn: Turn, next: Turn | undefined): string =>
  ({
    'asks-again': 'it asked again',
    'takes-as-wrong': 'it was taken as a wrong answer',
    // A program that asks again may read the right answer from the extra replies, so the two look the same.
    'takes-as-right': 'it asked again or took it as right',
    'goes-on': 'the game went on',
    'lands-elsewhere': `it went to question ${next?.number}`,
    'no-payout': 'it stopped with no payout',
    'ends-early': 'the game ended',
    'silent-miss': `it did not say "Wrong!" and paid $${payoutIn(turn)}`,
  })[replyError];

export function replyErrorFinding(actions: Action[], turn: Turn, next: Turn | undefined): GameFinding | null {
  const replyError = replyErrorAt(actions, turn, next);
  if (!replyError) return null;
  const [action, number] = [present(actions.at(-1)), actions.length];
  const message = `${describeActions(actions)}, expected ${whatWasDue(actions)}, but ${whatItDid(replyError, turn, next)}.`;
  if (replyError === 'silent-miss') {
    // A missing "Wrong!" has its own id, so that it cannot hide a wrong payout.
    const unless: FindingId[] = [
      'reply/wrong/silent-miss',
      `forbidden/${jumpRuleAt(actions)}`,
      ...otherJumpRules(actions),
    ];
    return rulesFinding('reply/forbidden jump/silent-miss', message, { unless });
  }
  if (action === 'forbidden jump') return forbiddenJumpFinding(actions, message, `reply/wrong/${replyError}`);
  // A missing payout is a fault in how the program ends a game, so it has the same id after every action.
  return rulesFinding(replyError === 'no-payout' ? replyError : `reply/${action}`, message, {
    proves: [`reply/${action}/${replyError}`, `reply/${action}/${replyError}/${number}`],
    unless: action === 'jump' ? [`reply/right/${replyError}/${number}`] : [],
  });
}
