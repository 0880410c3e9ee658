// Judges one game. It plays the same replies through the engine's rules, and compares each turn with what the program
// printed. Rules and format are judged separately, so that a wrong amount is not also reported as wrong text.
import { millionaire } from '../../../engine/millionaire/show';
import type { ChoiceQuestion } from '../../../engine/questions/question';
import { endingOf, legalMoves, type MillionaireState } from '../../../engine/millionaire/rules';
import { present, unwrap } from '../../../engine/result';
import {
  ANSWER_PROMPT,
  CONGRATULATIONS,
  playReply,
  questionLines,
  SEED_PROMPT,
  verdictLines,
} from '../../classic-screen';
import type { DrivenGame } from '../playing/program-driver';
import { endingFindings, payoutDespiteReplyError } from './endings';
import type { GameFinding } from './fault';
import { screenFindings } from './screen-diff';
import { MAIN_SEED, type Action } from '../playing/test-cases';
import { replyErrorFinding, offerFindings } from './rules';
import { terminalText } from '../playing/terminal-text';
import type { FindingId } from './finding-ids';
import { congratulates, payoutIn, saysWrong, type Turn } from '../playing/parse-output';

export interface Judgement {
  findings: GameFinding[];
  /** How many questions had been reached when judging stopped. */
  reached: number;
  /** The action that the program handled wrongly, if any. After such an action, only the payout can be judged. */
  replyError?: Action;
}

/** The text that a terminal should show for this game. `isWhole` is false if judging stopped before the game's end. */
interface Expected {
  screen: string;
  typed: string[];
  isWhole: boolean;
}

const START = millionaire.start({ mode: 'classic', rng: 'libc++' }, MAIN_SEED);
/** A new game with these questions. The rules need a whole ladder, so other questions fill any places that are left. */
export const stateWith = (questions: ChoiceQuestion[]): MillionaireState => ({
  ...START,
  questions: [...questions, ...START.questions.slice(questions.length)],
});

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
const withAmount = (text: string, amount: number | null): string =>
  amount === null ? text : text.replace(/(?<=\$)\d+/, String(amount));

/** The expected text of a question. It copies the program's prize and offer of Jump, which rules.ts judges. */
function questionText(state: MillionaireState, { prize, offersJump }: Turn): string {
  const text = withAmount(asText(questionLines(state)), prize);
  return text.replace(/(E\. Jump {2})?(?=F\.)/, offersJump ? 'E. Jump  ' : '') + ANSWER_PROMPT;
}

/** The expected text of the game's end. It copies the program's payout and congratulations, which endings.ts judges. */
function endingText(state: MillionaireState, turn: Turn, isWin: boolean): string {
  const lines = verdictLines(state).filter((line) => line !== CONGRATULATIONS);
  if (congratulates(turn, isWin)) lines.push(CONGRATULATIONS);
  return withAmount(asText(lines), payoutIn(turn));
}

function actionOf(reply: string, { answer }: ChoiceQuestion, canJump: boolean): Action {
  const letter = reply.toUpperCase();
  if (letter === 'E') return canJump ? 'jump' : 'forbidden jump';
  if (letter === 'F') return 'withdraw';
  return letter === answer ? 'right' : 'wrong';
}

function judgeScreen({ output, failure }: DrivenGame, expected: Expected): GameFinding[] {
  const screen = terminalText(output, expected.typed);
  // Text that is missing because the program crashed or was stopped is not a fault of format.
  const wasCutOff = failure && failure.kind !== 'exit' && expected.screen.startsWith(screen);
  const showedNoQuestion = failure && !expected.screen.includes(ANSWER_PROMPT);
  return wasCutOff || showedNoQuestion ? [] : screenFindings(expected.screen, screen, expected.isWhole);
}

/**
 * Judges the payout after a reply error, but only if the program ended the game at the question where the rules end it.
 */
function judgePayoutOnly({ replies, turns }: DrivenGame, questions: ChoiceQuestion[]): GameFinding[] {
  const actions: Action[] = [];
  let state = stateWith(questions);
  for (const [index, reply] of replies.slice(0, questions.length).entries()) {
    actions.push(actionOf(reply, present(questions[index]), legalMoves(state).includes('jump')));
    state = unwrap(playReply(state, reply));
    const ending = endingOf(state);
    if (!ending) continue;
    return turns.length === actions.length
      ? payoutDespiteReplyError(actions, turns, ending.winnings / 100)
      : [];
  }
  return [];
}

/**
 * Judges the rules and the format of one game. `questions` are the program's own, as far as their answers are known.
 */
export function judge(played: DrivenGame, questions: ChoiceQuestion[]): Judgement {
  const { seed, replies, turns, failure } = played;
  const findings: GameFinding[] = [];
  const actions: Action[] = [];
  const expected: Expected = { screen: `${SEED_PROMPT}${seed}\n`, typed: [String(seed)], isWhole: false };
  let state = stateWith(questions);
  let replyError: Action | undefined;
  for (const [index, reply] of replies.slice(0, questions.length).entries()) {
    const [turn, next] = [turns[index], turns[index + 1]];
    if (!turn) break;
    const isCutShort = failure && !next && (failure.kind === 'flood' || payoutIn(turn) === null);
    const canJump = legalMoves(state).includes('jump');
    const action = actionOf(reply, present(questions[index]), canJump);
    actions.push(action);
    if (isCutShort) break;
    findings.push(...offerFindings(actions, turn, canJump));
    expected.screen += questionText(state, turn);
    const errorFinding = replyErrorFinding(actions, turn, next);
    if (errorFinding) {
      findings.push(errorFinding, ...judgePayoutOnly(played, questions));
      replyError = action;
      break;
    }
    state = unwrap(playReply(state, reply));
    expected.typed.push(reply);
    const ending = endingOf(state);
    const verdict = ending ? endingText(state, turn, action === 'right') : asText(verdictLines(state));
    expected.screen += `${reply}\n${verdict}`;
    if (!ending) continue;
    findings.push(...endingFindings(actions, turns, ending.winnings / 100));
    expected.isWhole = true;
    break;
  }
  const isSilentMiss = actions.at(-1) === 'wrong' && !saysWrong(present(turns[actions.length - 1]));
  const proves: FindingId[] = isSilentMiss ? ['reply/wrong/silent-miss'] : [];
  const mismatches = judgeScreen(played, expected).map((finding) => ({ ...finding, proves }));
  return { findings: [...findings, ...mismatches], reached: actions.length, replyError };
}
