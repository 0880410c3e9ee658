import type { ChoiceQuestion } from '../../../engine/questions/question';
import { present } from '../../../engine/result';
import { inputOf, replyAt, type TestCase } from './test-cases';
import type { Failure, Input, Run, ProgramRunner } from '../running/run';
import { asQuestion, readTurns, solvingLetters, type Turn } from './parse-output';

const TIME_LIMIT_MS = 2000;
/** The time limit once a program has hung. It has already failed, so a time-out by mistake cannot change that. */
const SHORT_TIME_LIMIT_MS = 500;
const MOST_HANGS = 7;

export interface DrivenGame {
  seed: number;
  replies: string[];
  output: string;
  turns: Turn[];
  failure: Failure | null;
}

const played = (seed: number, replies: string[], { stdout, failure }: Run): DrivenGame => {
  const output = stdout.replaceAll('\r\n', '\n');
  return { seed, replies, output, turns: readTurns(output), failure };
};

/**
 * Replies to send after the test case's own. A faulty program may ask for more, and would loop for ever at the end of
 * its input. The first extra reply differs from the test case's last action, so that a program which ignores that
 * action and takes the extra reply does not look correct.
 */
function extraReplies(testCase: TestCase, { answer }: ChoiceQuestion): string {
  const letters = testCase.actions.at(-1) === 'right' ? ['F'] : [answer, 'F', 'F'];
  return letters.map((letter) => `${letter}\n${letter.toLowerCase()}\n`).join('');
}

/**
 * Plays games against one program by writing to its standard input. It limits the time lost on a program that hangs.
 */
export class ProgramDriver {
  private hangs = 0;
  private sendsExtras = false;

  constructor(private readonly runner: ProgramRunner) {}

  get hasGivenUp(): boolean {
    return this.hangs >= MOST_HANGS;
  }

  /**
   * Plays a test case by sending all the replies at once, which works even if the program does not flush its output.
   */
  async play(testCase: TestCase, questions: ChoiceQuestion[]): Promise<DrivenGame> {
    const replies = testCase.actions.map((_, index) => replyAt(testCase, index, present(questions[index])));
    const input = inputOf(testCase.seed, replies);
    const extras = extraReplies(testCase, present(questions[replies.length - 1]));
    const hadExtras = this.sendsExtras;
    let run = await this.run(hadExtras ? input + extras : input);
    // After a failure, try again with the extra replies. The first time-out is always tried again, because the machine
    // may only have been busy.
    if (run.failure && (!hadExtras || (run.failure.kind === 'hang' && this.hangs === 0))) {
      this.sendsExtras = true;
      run = await this.run(input + extras);
    }
    if (run.failure?.kind === 'hang') this.hangs++;
    return played(testCase.seed, replies, run);
  }

  /** Plays a test case by solving each question as it is printed, for a program whose questions cannot be predicted. */
  async playLive(testCase: TestCase): Promise<DrivenGame> {
    const replies: string[] = [];
    const run = await this.run((stdout) => {
      if (stdout === '') return { text: inputOf(testCase.seed, []), isLast: false };
      const turn = readTurns(stdout)[replies.length];
      if (!turn) return { text: '', isLast: false };
      const question = asQuestion(turn, solvingLetters(turn)[0] ?? 'A');
      const reply = replyAt(testCase, replies.length, question);
      const isLast = replies.push(reply) === testCase.actions.length;
      return { text: `${reply}\n${isLast ? extraReplies(testCase, question) : ''}`, isLast };
    });
    return played(testCase.seed, replies, run);
  }

  private run(input: Input): Promise<Run> {
    return this.runner(input, this.hangs > 0 ? SHORT_TIME_LIMIT_MS : TIME_LIMIT_MS);
  }
}
