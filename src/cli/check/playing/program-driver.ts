import type { Question } from '../../../engine/questions/question';
import { present } from '../../../engine/result';
import { inputOf, replyAt, type TestCase } from './test-cases';
import type { Failure, Input, Run, Runner } from '../running/run';
import { asQuestion, readTurns, solvingLetters, type Turn } from './parse-output';

const TIME_LIMIT_MS = 2000;
/** For a program that is known to hang, where a mistaken time-out can no longer change the verdict. */
const SHORT_TIME_LIMIT_MS = 500;
const MOST_HANGS = 7;

export interface PlayedGame {
  seed: number;
  replies: string[];
  output: string;
  turns: Turn[];
  failure: Failure | null;
}

const played = (seed: number, replies: string[], { stdout, failure }: Run): PlayedGame => {
  const output = stdout.replaceAll('\r\n', '\n');
  return { seed, replies, output, turns: readTurns(output), failure };
};

/**
 * For a program that wrongly asks for more than the route has, and would loop at the end of its input.
 * The first does the opposite of the route's last action, so that taking it cannot pass for having obeyed.
 */
function extraReplies(testCase: TestCase, { answer }: Question): string {
  const letters = testCase.actions.at(-1) === 'right' ? ['F'] : [answer, 'F', 'F'];
  return letters.map((letter) => `${letter}\n${letter.toLowerCase()}\n`).join('');
}

/** Plays routes against one program, and spends little on one that hangs. */
export class ProgramDriver {
  private hangs = 0;
  private sendsExtras = false;

  constructor(private readonly runner: Runner) {}

  get hasGivenUp(): boolean {
    return this.hangs >= MOST_HANGS;
  }

  /** Sends all the replies at once, which works however the program buffers its output. */
  async play(testCase: TestCase, questions: Question[]): Promise<PlayedGame> {
    const replies = testCase.actions.map((_, index) => replyAt(testCase, index, present(questions[index])));
    const input = inputOf(testCase.seed, replies);
    const extras = extraReplies(testCase, present(questions[replies.length - 1]));
    const hadExtras = this.sendsExtras;
    let run = await this.run(hadExtras ? input + extras : input);
    // A first time-out also gets a second chance, since the machine may only have been busy.
    if (run.failure && (!hadExtras || (run.failure.kind === 'hang' && this.hangs === 0))) {
      this.sendsExtras = true;
      run = await this.run(input + extras);
    }
    if (run.failure?.kind === 'hang') this.hangs++;
    return played(testCase.seed, replies, run);
  }

  /** Solves each question as it appears, for a program whose questions change from run to run. */
  async playLive(testCase: TestCase): Promise<PlayedGame> {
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
