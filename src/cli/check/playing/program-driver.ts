import type { Question } from '../../../engine/questions/question';
import { present } from '../../../engine/result';
import { inputOf, replyAt, type Route } from './test-cases';
import type { Failure, Input, Run, Runner } from '../running/run';
import { asQuestion, readTurns, solvingLetters, type Turn } from './parse-output';

const TIME_LIMIT_MS = 2000;
/** For a program that is known to hang, where a mistaken time-out can no longer change the verdict. */
const SHORT_TIME_LIMIT_MS = 500;
const MOST_HANGS = 7;

export interface Played {
  seed: number;
  replies: string[];
  output: string;
  turns: Turn[];
  failure: Failure | null;
}

const played = (seed: number, replies: string[], { stdout, failure }: Run): Played => {
  const output = stdout.replaceAll('\r\n', '\n');
  return { seed, replies, output, turns: readTurns(output), failure };
};

/**
 * For a program that wrongly asks for more than the route has, and would loop at the end of its input.
 * The first does the opposite of the route's last action, so that taking it cannot pass for having obeyed.
 */
function spareReplies(route: Route, { answer }: Question): string {
  const letters = route.actions.at(-1) === 'right' ? ['F'] : [answer, 'F', 'F'];
  return letters.map((letter) => `${letter}\n${letter.toLowerCase()}\n`).join('');
}

/** Plays routes against one program, and spends little on one that hangs. */
export class Contestant {
  private hangs = 0;
  private sendsSpares = false;

  constructor(private readonly runner: Runner) {}

  get hasGivenUp(): boolean {
    return this.hangs >= MOST_HANGS;
  }

  /** Sends all the replies at once, which works however the program buffers its output. */
  async play(route: Route, questions: Question[]): Promise<Played> {
    const replies = route.actions.map((_, index) => replyAt(route, index, present(questions[index])));
    const input = inputOf(route.seed, replies);
    const spares = spareReplies(route, present(questions[replies.length - 1]));
    const hadSpares = this.sendsSpares;
    let run = await this.run(hadSpares ? input + spares : input);
    // A first time-out also gets a second chance, since the machine may only have been busy.
    if (run.failure && (!hadSpares || (run.failure.kind === 'hang' && this.hangs === 0))) {
      this.sendsSpares = true;
      run = await this.run(input + spares);
    }
    if (run.failure?.kind === 'hang') this.hangs++;
    return played(route.seed, replies, run);
  }

  /** Solves each question as it appears, for a program whose questions change from run to run. */
  async playLive(route: Route): Promise<Played> {
    const replies: string[] = [];
    const run = await this.run((stdout) => {
      if (stdout === '') return { text: inputOf(route.seed, []), isLast: false };
      const turn = readTurns(stdout)[replies.length];
      if (!turn) return { text: '', isLast: false };
      const question = asQuestion(turn, solvingLetters(turn)[0] ?? 'A');
      const reply = replyAt(route, replies.length, question);
      const isLast = replies.push(reply) === route.actions.length;
      return { text: `${reply}\n${isLast ? spareReplies(route, question) : ''}`, isLast };
    });
    return played(route.seed, replies, run);
  }

  private run(input: Input): Promise<Run> {
    return this.runner(input, this.hangs > 0 ? SHORT_TIME_LIMIT_MS : TIME_LIMIT_MS);
  }
}
