import { LADDER, safetyNet } from '../../engine/millionaire/ladder';
import { present } from '../../engine/result';
import type { Finding } from './fault';
import { afterSteps, type Step } from './routes';
import { isSameQuestion, payoutIn, saysRight, saysWrong, type Turn } from './transcript';

// In each check, `steps` ends with the one that was taken at the question being judged.

export const prizeAt = (index: number): number => present(LADDER[index]).prize / 100;

export const rulesFinding = (topic: string, message: string, links: Partial<Finding> = {}): Finding => ({
  kind: 'rules',
  topic,
  message,
  ...links,
});

export const barredTopic = (steps: Step[]): string => (steps.includes('jump') ? 'second E' : 'E at 15');
/** A second E at question 15 breaks two rules, and is the fault of whichever one also fails alone. */
export const barredCauses = (steps: Step[]): string[] =>
  steps.includes('jump') && steps.length === LADDER.length ? ['E at 15', 'offered E at 15'] : [];

/** The prize in the heading, and whether the menu has Jump. */
export function offerFindings(steps: Step[], turn: Turn, canJump: boolean): Finding[] {
  const [number, prize] = [steps.length, prizeAt(steps.length - 1)];
  const findings: Finding[] = [];
  if (turn.prize !== null && turn.prize !== prize) {
    const message = `Question ${number} should be for $${prize}, not $${turn.prize}.`;
    // Wrong prizes in a row are one fault, such as a ladder that is out by one.
    findings.push(rulesFinding(`prize ${number}`, message, { unless: [`prize ${number - 1}`] }));
  }
  if (canJump && !turn.offersJump) {
    const message = `Question ${number} should offer Jump, but does not.`;
    findings.push(rulesFinding('Jump withheld', message, { unless: ['jump'] }));
  } else if (!canJump && turn.offersJump) {
    const topic = barredTopic(steps);
    const message = `Question ${number} offers Jump, which ${topic === 'second E' ? 'has been used' : 'it never may'}.`;
    findings.push(rulesFinding(`offered ${topic}`, message, { unless: [topic, ...barredCauses(steps)] }));
  }
  return findings;
}

const NO_PAYOUT = 'it stopped with no payout';
export const NEVER_SAYS_WRONG = 'it did not say "Wrong!"';

/** What the program did with a reply, if that is not what the rules say. */
function misstep(steps: Step[], turn: Turn, next: Turn | undefined): string | null {
  const step = present(steps.at(-1));
  const isMiss = step === 'wrong' || step === 'barred jump';
  const isWin = step === 'right' && steps.length === LADDER.length;
  const goesOn = step === 'jump' || (step === 'right' && !isWin);
  const isRepeated = next && isSameQuestion(next, turn) && (next.number ?? turn.number) === turn.number;
  if (isRepeated || turn.after.split(/final answer/i).length > 2) return 'it asked again';
  if (!isMiss && saysWrong(turn)) return 'it was taken as a wrong answer';
  // A program that asks again finds the right answer among the spare replies.
  if (step !== 'right' && saysRight(turn)) return 'it asked again or took it as right';
  if (next && !goesOn) return 'the game went on';
  if (next) {
    const landsElsewhere = next.number !== (turn.number ?? 0) + 1 && next.prize !== prizeAt(steps.length);
    return step === 'jump' && next.number && landsElsewhere ? `it went to question ${next.number}` : null;
  }
  if (payoutIn(turn) === null) return NO_PAYOUT;
  if (goesOn) return 'the game ended';
  return step === 'barred jump' && !saysWrong(turn) ? NEVER_SAYS_WRONG : null;
}

export function misstepFinding(steps: Step[], turn: Turn, next: Turn | undefined): Finding | null {
  const did = misstep(steps, turn, next);
  if (!did) return null;
  const [step, number] = [present(steps.at(-1)), steps.length];
  const expected = {
    right: number === LADDER.length ? 'a win' : `question ${number + 1}`,
    jump: `question ${number + 1}`,
    wrong: 'the game to end on a wrong answer',
    withdraw: 'the game to end on a withdrawal',
    'barred jump': `it to count as a wrong answer and pay $${safetyNet(steps.lastIndexOf('right') + 1) / 100}`,
  }[step];
  const paid = did === NEVER_SAYS_WRONG ? ` and paid $${payoutIn(turn)}` : '';
  const message = `${afterSteps(steps)}, expected ${expected}, but ${did}${paid}.`;
  if (step === 'barred jump') {
    return rulesFinding(barredTopic(steps), message, { unless: [`wrong: ${did}`, ...barredCauses(steps)] });
  }
  // This comes from how the program ends a game, whichever step led there.
  const topic = did === NO_PAYOUT ? did : step;
  const links = {
    proves: [`${step}: ${did}`, `${step} at ${number}: ${did}`],
    unless: step === 'jump' ? [`right at ${number}: ${did}`] : [],
  };
  return rulesFinding(topic, message, links);
}
