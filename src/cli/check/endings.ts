import { banked, LADDER, safetyNet } from '../../engine/millionaire/ladder';
import { present } from '../../engine/result';
import type { Finding } from './fault';
import { afterSteps, type Step } from './routes';
import { barredCauses, barredTopic, prizeAt, rulesFinding } from './rules';
import { congratulates, payoutIn, type Turn } from './transcript';

interface Ending {
  /** The question at which the game ended. */
  number: number;
  /** The last question that was answered right. */
  highest: number;
}

/** Single slips that pay rightly at some questions by luck, and would otherwise pass for several faults. */
const PAYOUT_SLIPS: { name: string; step: Step; pays: (ending: Ending) => number }[] = [
  { name: 'a miss keeps what is banked', step: 'wrong', pays: ({ highest }) => banked(highest) },
  { name: 'a jump earns a net', step: 'wrong', pays: ({ number }) => safetyNet(number - 1) },
  { name: 'reaching a net earns it', step: 'wrong', pays: ({ number }) => safetyNet(number) },
  { name: 'a miss pays its prize', step: 'wrong', pays: ({ number }) => banked(number) },
  { name: 'withdrawing pays the net', step: 'withdraw', pays: ({ highest }) => safetyNet(highest) },
];

function wrongPayout(steps: Step[], due: number, paid: number, message: string): Finding {
  const [step, number, jumped] = [present(steps.at(-1)), steps.length, steps.indexOf('jump')];
  const onThisRoute = `payout at ${number}, jumping ${jumped}`;
  if (step === 'barred jump') {
    const unless = [`wrong ${onThisRoute}`, ...barredCauses(steps)];
    return rulesFinding(barredTopic(steps), message, { unless });
  }
  // Wrong payouts at questions in a row are one fault, but each safety net has its own.
  const stretch = `${step}${jumped < 0 ? '' : ' after a jump'}${step === 'wrong' ? ` for $${due}` : ''}`;
  const at = (question: number): string => `${stretch} at ${question}`;
  const withNoJump = (question: number): string => `${step} at ${question} with no jump pays $${paid}`;
  const ending = { number, highest: steps.lastIndexOf('right') + 1 };
  const slip = PAYOUT_SLIPS.find((known) => known.step === step && known.pays(ending) / 100 === paid);
  return rulesFinding(slip?.name ?? at(number), message, {
    proves: [at(number), `${step} ${onThisRoute}`, ...(jumped < 0 ? [withNoJump(number)] : [])],
    // The jump is not to blame where the same is paid without one.
    unless: [at(number - 1), ...(jumped < 0 ? [] : [number, number - 1].map(withNoJump))],
  });
}

/** What a finished game paid, and whether it congratulated. `steps` ends with the one that finished it. */
export function endingFindings(steps: Step[], turns: Turn[], due: number): Finding[] {
  const turn = present(turns[steps.length - 1]);
  const paid = present(payoutIn(turn));
  // Paying what its own heading promised is the ladder's fault, which is reported there.
  const promised = turns[LADDER.findIndex((_, index) => prizeAt(index) === due)]?.prize;
  const isPaidRight = paid === due || paid === promised;
  const isWin = steps.at(-1) === 'right';
  const isCongratulated = congratulates(turn, isWin);
  const after = afterSteps(steps);

  const findings: Finding[] = [];
  if (!isPaidRight) {
    // Congratulations often hang on the payout, so one slip can lose both.
    const also = isWin && !isCongratulated ? ' and no congratulations' : '';
    findings.push(wrongPayout(steps, due, paid, `${after}, expected $${due}, got $${paid}${also}.`));
  } else if (isWin && !isCongratulated) {
    findings.push(
      rulesFinding('no congratulations', `${after}, expected a win, but there were no congratulations.`),
    );
  }
  const wasPaidAsWinner = paid === prizeAt(LADDER.length - 1) && !isPaidRight;
  if (!isWin && isCongratulated && !wasPaidAsWinner) {
    const message = `${after}, expected the game to end with no win, but it congratulated a millionaire.`;
    findings.push(rulesFinding('needless congratulations', message));
  }
  return findings;
}
