import { STANDARD_LADDER, safetyNet } from '../../../engine/millionaire/format';
import { present } from '../../../engine/result';
import type { Finding } from './fault';
import { afterActions, type Action } from '../playing/test-cases';
import type { Bar, Misstep, Topic } from './finding-ids';
import { isAskedAgain, payoutIn, saysRight, saysWrong, type Turn } from '../playing/parse-output';

// In each check, `actions` ends with the one that was taken at the question being judged.

export const prizeAt = (index: number): number => present(STANDARD_LADDER[index]).prize / 100;

export const TOP_PRIZE = prizeAt(STANDARD_LADDER.length - 1);

export const rulesFinding = (topic: Topic, message: string, links: Partial<Finding> = {}): Finding => ({
  kind: 'rules',
  topic,
  message,
  ...links,
});

const barOn = (actions: Action[]): Bar => (actions.includes('jump') ? 'second-jump' : 'last-question');

/** A second E at question 15 breaks two rules, and is the fault of whichever one also fails alone. */
function otherBars(actions: Action[]): Topic[] {
  const breaksBoth = actions.includes('jump') && actions.length === STANDARD_LADDER.length;
  return breaksBoth ? ['barred/last-question', 'offered/last-question'] : [];
}

/** A barred jump counts as a miss, so it is not to blame for what a plain miss also does: `asMiss`. */
export const barredFinding = (actions: Action[], message: string, asMiss: Topic): Finding =>
  rulesFinding(`barred/${barOn(actions)}`, message, { unless: [asMiss, ...otherBars(actions)] });

/** The prize in the heading, and whether the menu has Jump. */
export function offerFindings(actions: Action[], turn: Turn, canJump: boolean): Finding[] {
  const [number, prize] = [actions.length, prizeAt(actions.length - 1)];
  const findings: Finding[] = [];
  if (turn.prize !== null && turn.prize !== prize) {
    const message = `Question ${number} should be for $${prize}, not $${turn.prize}.`;
    // Wrong prizes in a row are one fault, such as a ladder that is out by one.
    findings.push(rulesFinding(`prize/${number}`, message, { unless: [`prize/${number - 1}`] }));
  }
  if (canJump && !turn.offersJump) {
    const message = `Question ${number} should offer Jump, but does not.`;
    findings.push(rulesFinding('jump-withheld', message, { unless: ['misstep/jump'] }));
  } else if (!canJump && turn.offersJump) {
    const bar = barOn(actions);
    const message = `Question ${number} offers Jump, which ${bar === 'second-jump' ? 'has been used' : 'it never may'}.`;
    findings.push(
      rulesFinding(`offered/${bar}`, message, { unless: [`barred/${bar}`, ...otherBars(actions)] }),
    );
  }
  return findings;
}

/** What the program did with a reply, if that is not what the rules say. */
function misstepAt(actions: Action[], turn: Turn, next: Turn | undefined): Misstep | null {
  const action = present(actions.at(-1));
  const isMiss = action === 'wrong' || action === 'barred jump';
  const shouldGoOn = action === 'jump' || (action === 'right' && actions.length < STANDARD_LADDER.length);
  const promptsTwice = turn.after.split(/final answer/i).length > 2;
  if (promptsTwice || (next && isAskedAgain(turn, next))) return 'asks-again';
  if (!isMiss && saysWrong(turn)) return 'takes-as-wrong';
  // "Not right!" is a fault of format. A reply that was taken as right leads on, or wins the game.
  const wasRewarded = next !== undefined || payoutIn(turn) === TOP_PRIZE;
  if (action !== 'right' && saysRight(turn) && wasRewarded) return 'takes-as-right';
  if (next && !shouldGoOn) return 'goes-on';
  if (next) {
    const landsElsewhere = next.number !== (turn.number ?? 0) + 1 && next.prize !== prizeAt(actions.length);
    return action === 'jump' && next.number && landsElsewhere ? 'lands-elsewhere' : null;
  }
  if (payoutIn(turn) === null) return 'no-payout';
  if (shouldGoOn) return 'ends-early';
  return action === 'barred jump' && !saysWrong(turn) ? 'silent-miss' : null;
}

function whatWasDue(actions: Action[]): string {
  const number = actions.length;
  const net = safetyNet(STANDARD_LADDER, actions.lastIndexOf('right') + 1) / 100;
  return {
    right: number === STANDARD_LADDER.length ? 'a win' : `question ${number + 1}`,
    jump: `question ${number + 1}`,
    wrong: 'the game to end on a wrong answer',
    withdraw: 'the game to end on a withdrawal',
    'barred jump': `it to count as a wrong answer and pay $${net}`,
  }[present(actions.at(-1))];
}

const whatItDid = (misstep: Misstep, turn: Turn, next: Turn | undefined): string =>
  ({
    'asks-again': 'it asked again',
    'takes-as-wrong': 'it was taken as a wrong answer',
    // A program that asks again finds the right answer among the spare replies.
    'takes-as-right': 'it asked again or took it as right',
    'goes-on': 'the game went on',
    'lands-elsewhere': `it went to question ${next?.number}`,
    'no-payout': 'it stopped with no payout',
    'ends-early': 'the game ended',
    'silent-miss': `it did not say "Wrong!" and paid $${payoutIn(turn)}`,
  })[misstep];

export function misstepFinding(actions: Action[], turn: Turn, next: Turn | undefined): Finding | null {
  const misstep = misstepAt(actions, turn, next);
  if (!misstep) return null;
  const [action, number] = [present(actions.at(-1)), actions.length];
  const message = `${afterActions(actions)}, expected ${whatWasDue(actions)}, but ${whatItDid(misstep, turn, next)}.`;
  if (misstep === 'silent-miss') {
    // The missing word has a topic of its own, so that it never stands in for a wrong payout.
    const unless: Topic[] = ['misstep/wrong/silent-miss', `barred/${barOn(actions)}`, ...otherBars(actions)];
    return rulesFinding('misstep/barred jump/silent-miss', message, { unless });
  }
  if (action === 'barred jump') return barredFinding(actions, message, `misstep/wrong/${misstep}`);
  // A missing payout comes from how the program ends a game, whichever action led there.
  return rulesFinding(misstep === 'no-payout' ? misstep : `misstep/${action}`, message, {
    proves: [`misstep/${action}/${misstep}`, `misstep/${action}/${misstep}/${number}`],
    unless: action === 'jump' ? [`misstep/right/${misstep}/${number}`] : [],
  });
}
