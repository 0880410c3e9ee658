import { classicQuestions } from '../../engine/questions/classic';
import type { ChoiceQuestion } from '../../engine/questions/question';
import type { RngName } from '../../engine/random-stream';
import { present } from '../../engine/result';
import type { ProgramDriver, DrivenGame } from './playing/program-driver';
import type { GameFinding, FindingWithInput } from './judging/fault';
import { judge, type Judgement } from './judging/judge';
import { describeActions, inputOf, MAIN_SEED, type TestCase, type Action } from './playing/test-cases';
import type { QuestionMismatch } from './questions/detect-stream';
import { asQuestion, isSameQuestion, solvingLetters } from './playing/parse-output';

type Attempt = DrivenGame & Judgement & { testCase: TestCase };

export const runFinding = ({ failure, turns }: DrivenGame, actions: readonly Action[]): GameFinding => {
  const { kind, what } = present(failure);
  const when = turns.length > 0 ? `${describeActions(actions.slice(0, turns.length))}, the` : 'The';
  return { kind: 'run', id: `run/${kind}`, message: `${when} program ${what}.` };
};

/** Plays test cases against one program, and collects what goes wrong. */
export class TestSession {
  readonly findings: FindingWithInput[] = [];
  readonly questionMismatches: QuestionMismatch[] = [];
  /**
   * Actions at which the program went over a limit. A test case that takes the same action at that question or a later
   * one is skipped, because it would only waste time.
   */
  private readonly costlyActions: { action: Action; from: number }[] = [];
  private readonly ladders = new Map<number, ChoiceQuestion[]>();

  constructor(
    private readonly driver: ProgramDriver,
    private readonly rng: RngName,
    private readonly ownQuestions: ChoiceQuestion[],
    /** Whether to solve each question as it is printed, because the questions cannot be predicted from the seed. */
    private isLive: boolean,
  ) {}

  async runCase(testCase: TestCase): Promise<void> {
    const hasCostlyAction = this.costlyActions.some(({ action, from }) =>
      testCase.actions.includes(action, from),
    );
    if (hasCostlyAction || this.driver.hasGivenUp) return;
    const attempt = await this.attempt(testCase);
    if (!attempt.replyError || attempt.replyError === 'forbidden jump') return this.record(attempt);
    // Try the same replies in the other letter case. If the program then gets further, its fault is that it accepts
    // only one letter case, and the rules are judged on the run that worked.
    const other = await this.attempt({ ...testCase, isLowerCase: !testCase.isLowerCase });
    if (other.reached < attempt.reached || (other.replyError && other.reached === attempt.reached)) {
      return this.record(attempt);
    }
    // Two runs that asked different questions cannot be compared.
    if (!this.isLive && !isSameQuestion(present(attempt.turns[0]), other.turns[0]))
      return this.record(attempt);
    const letter = present(attempt.replies[attempt.reached - 1]);
    const [refused, taken] = testCase.isLowerCase ? ['lower', 'upper'] : ['upper', 'lower'];
    this.findings.push({
      kind: 'rules',
      id: 'letter-case',
      message: `At question ${attempt.reached}, ${refused}-case "${letter}" is not accepted, though ${taken} case is.`,
      input: inputOf(testCase.seed, attempt.replies),
    });
    this.record(other);
  }

  /** The questions that a correct program asks for this seed. */
  private ladder(seed: number): ChoiceQuestion[] {
    if (!this.ladders.has(seed)) this.ladders.set(seed, classicQuestions(seed, this.rng));
    return present(this.ladders.get(seed));
  }

  private async attempt(testCase: TestCase): Promise<Attempt> {
    const planned = testCase.seed === MAIN_SEED ? this.ownQuestions : this.ladder(testCase.seed);
    let played = this.isLive ? await this.driver.playLive(testCase) : null;
    // A program that does not flush its prompts hangs when it is played live, so send it all the replies at once.
    if (played?.failure?.kind === 'hang') [played, this.isLive] = [null, false];
    played ??= await this.driver.play(testCase, planned);
    const known: ChoiceQuestion[] = [];
    for (const [index, turn] of played.turns.slice(0, planned.length).entries()) {
      const [answer, rival] = solvingLetters(turn);
      if (isSameQuestion(turn, planned[index])) known.push(present(planned[index]));
      // An unexpected question is solved only on the main seed. On another seed, the program's arithmetic may be what
      // is wrong, and then the answer that it accepts is unknown.
      else if (testCase.seed === MAIN_SEED && answer && !rival) known.push(asQuestion(turn, answer));
      else break;
    }
    return { ...played, ...judge(played, known), testCase };
  }

  private record(attempt: Attempt): void {
    const { seed, testCase, turns, failure, replyError, reached } = attempt;
    const input = inputOf(seed, attempt.replies);
    this.findings.push(...attempt.findings.map((finding) => ({ ...finding, input })));
    if (failure) {
      // After a reply error, the remaining replies no longer fit the game. A failure then is not a separate fault.
      if (!replyError) this.findings.push({ ...runFinding(attempt, testCase.actions), input });
      const from = Math.min(turns.length || Infinity, testCase.actions.length) - 1;
      const isCostly = ['hang', 'flood', 'memory', 'disk'].includes(failure.kind);
      if (isCostly) this.costlyActions.push({ action: present(testCase.actions[from]), from });
    }
    const shown = turns.slice(0, replyError ? reached : Math.min(reached + 1, testCase.actions.length));
    const at = shown.findIndex((turn, index) => !isSameQuestion(turn, this.ladder(seed)[index]));
    if (at >= 0) this.questionMismatches.push({ seed, shown: shown.slice(0, at + 1), input });
  }
}
