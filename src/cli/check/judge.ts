import { millionaire } from '../../engine/millionaire/game';
import type { Question } from '../../engine/millionaire/question';
import { endingOf, legalMoves, type MillionaireState } from '../../engine/millionaire/rules';
import { present, unwrap } from '../../engine/result';
import { ANSWER_PROMPT, playReply, questionLines, SEED_PROMPT, verdictLines } from '../classic-screen';
import type { Played } from './contestant';
import type { Finding } from './fault';
import { formatFinding } from './format';
import { MAIN_SEED, type Step } from './routes';
import { misstepFinding, NEVER_SAYS_WRONG, offerFindings, payoutFinding, saysWrong } from './rules';
import { payoutIn, type Turn } from './transcript';

export interface Judgement {
  findings: Finding[];
  /** How many questions the program had reached, by the rules, when judging stopped. */
  reached: number;
  /** The step that it took wrongly, after which nothing can be judged. */
  misstep?: Step;
}

const START = millionaire.start({ mode: 'classic', rng: 'libc++' }, MAIN_SEED);
/** The rules need a whole ladder, even where only its first questions are known. */
export const stateWith = (questions: Question[]): MillionaireState => ({
  ...START,
  questions: [...questions, ...START.questions.slice(questions.length)],
});

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
const withAmount = (text: string, amount: number | null): string =>
  amount === null ? text : text.replace(/(?<=\$)\d+/, String(amount));

/** With the program's own prize and offer of Jump, which are for the rules to judge and not the format. */
function questionText(state: MillionaireState, { prize, offersJump }: Turn): string {
  const text = withAmount(asText(questionLines(state)), prize);
  return text.replace(/(E\. Jump {2})?(?=F\.)/, offersJump ? 'E. Jump  ' : '') + ANSWER_PROMPT;
}

function stepOf(reply: string, { answer }: Question, canJump: boolean): Step {
  const letter = reply.toUpperCase();
  if (letter === 'E') return canJump ? 'jump' : 'barred jump';
  if (letter === 'F') return 'withdraw';
  return letter === answer ? 'right' : 'wrong';
}

/** Judges rules and format on the program's own questions, for as far as their answers are known. */
export function judge({ replies, turns, output, failure }: Played, questions: Question[]): Judgement {
  const findings: (Finding | null)[] = [];
  const steps: Step[] = [];
  let state = stateWith(questions);
  let expected = SEED_PROMPT;
  let misstep: Step | undefined;
  let isWhole = false;
  for (const [index, reply] of replies.slice(0, questions.length).entries()) {
    const [turn, next] = [turns[index], turns[index + 1]];
    if (!turn) break;
    const isCutShort = failure && !next && (failure.kind === 'flood' || payoutIn(turn) === null);
    const canJump = legalMoves(state).includes('jump');
    const step = stepOf(reply, present(questions[index]), canJump);
    steps.push(step);
    if (isCutShort) break;
    findings.push(...offerFindings(steps, turn, canJump));
    expected += questionText(state, turn);
    const wrongTurn = misstepFinding(steps, turn, next);
    if (wrongTurn) {
      findings.push(wrongTurn);
      misstep = step;
      break;
    }
    state = unwrap(playReply(state, reply));
    const ending = endingOf(state);
    const paid = ending && payoutIn(turn);
    expected += withAmount(asText(verdictLines(state)), paid);
    if (!ending) continue;
    findings.push(payoutFinding(steps, turns, ending.winnings / 100, present(paid)));
    isWhole = true;
    break;
  }
  // What a dying program never got to print is no fault of format.
  const isLost = failure && failure.kind !== 'exit' && expected.startsWith(output);
  const format =
    isLost || (failure && expected === SEED_PROMPT) ? null : formatFinding(expected, output, isWhole);
  if (format && steps.at(-1) === 'wrong' && !saysWrong(present(turns[steps.length - 1]))) {
    format.proves = [`wrong: ${NEVER_SAYS_WRONG}`];
  }
  return {
    findings: [...findings, format].filter((finding) => finding !== null),
    reached: steps.length,
    misstep,
  };
}
