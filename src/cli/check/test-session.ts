import { classicQuestions } from '../../engine/questions/classic';
import type { Question } from '../../engine/questions/question';
import type { RngName } from '../../engine/random-stream';
import { present } from '../../engine/result';
import type { Contestant, Played } from './playing/program-driver';
import type { Finding, Sighting } from './judging/fault';
import { judge, type Judgement } from './judging/judge';
import { afterActions, inputOf, MAIN_SEED, type Route, type Action } from './playing/test-cases';
import type { Stray } from './questions/detect-stream';
import { asQuestion, isSameQuestion, solvingLetters } from './playing/parse-output';

type Attempt = Played & Judgement & { route: Route };

export const runFinding = ({ failure, turns }: Played, actions: readonly Action[]): Finding => {
  const { kind, what } = present(failure);
  const when = turns.length > 0 ? `${afterActions(actions.slice(0, turns.length))}, the` : 'The';
  return { kind: 'run', topic: `run/${kind}`, message: `${when} program ${what}.` };
};

/** Takes one program along routes, and collects what goes wrong. */
export class Survey {
  readonly sightings: Sighting[] = [];
  readonly strays: Stray[] = [];
  /** Actions at which it went over a limit. Taking them again would only cost time. */
  private readonly traps: { action: Action; from: number }[] = [];
  private readonly ladders = new Map<number, Question[]>();

  constructor(
    private readonly contestant: Contestant,
    private readonly rng: RngName,
    private readonly ownQuestions: Question[],
    private isLive: boolean,
  ) {}

  async take(route: Route): Promise<void> {
    const isTrapped = this.traps.some(({ action, from }) => route.actions.includes(action, from));
    if (isTrapped || this.contestant.hasGivenUp) return;
    const attempt = await this.attempt(route);
    if (!attempt.misstep || attempt.misstep === 'barred jump') return this.note(attempt);
    // If the other case gets further, that is the fault, and the rules are judged in the case that works.
    const other = await this.attempt({ ...route, isLowerCase: !route.isLowerCase });
    if (other.reached < attempt.reached || (other.misstep && other.reached === attempt.reached)) {
      return this.note(attempt);
    }
    // Where the questions differ, the two runs say nothing about each other.
    if (!this.isLive && !isSameQuestion(present(attempt.turns[0]), other.turns[0])) return this.note(attempt);
    const letter = present(attempt.replies[attempt.reached - 1]);
    const [refused, taken] = route.isLowerCase ? ['lower', 'upper'] : ['upper', 'lower'];
    this.sightings.push({
      kind: 'rules',
      topic: 'letter-case',
      message: `At question ${attempt.reached}, ${refused}-case "${letter}" is not accepted, though ${taken} case is.`,
      input: inputOf(route.seed, attempt.replies),
    });
    this.note(other);
  }

  private ladder(seed: number): Question[] {
    if (!this.ladders.has(seed)) this.ladders.set(seed, classicQuestions(seed, this.rng));
    return present(this.ladders.get(seed));
  }

  private async attempt(route: Route): Promise<Attempt> {
    const planned = route.seed === MAIN_SEED ? this.ownQuestions : this.ladder(route.seed);
    let played = this.isLive ? await this.contestant.playLive(route) : null;
    // A program that does not flush its prompts cannot be played live.
    if (played?.failure?.kind === 'hang') [played, this.isLive] = [null, false];
    played ??= await this.contestant.play(route, planned);
    const known: Question[] = [];
    for (const [index, turn] of played.turns.slice(0, planned.length).entries()) {
      const [answer, rival] = solvingLetters(turn);
      if (isSameQuestion(turn, planned[index])) known.push(present(planned[index]));
      // On another seed the surprise may be bad arithmetic, and then the answer it wants is unknown.
      else if (route.seed === MAIN_SEED && answer && !rival) known.push(asQuestion(turn, answer));
      else break;
    }
    return { ...played, ...judge(played, known), route };
  }

  private note(attempt: Attempt): void {
    const { seed, route, turns, failure, misstep, reached } = attempt;
    const input = inputOf(seed, attempt.replies);
    this.sightings.push(...attempt.findings.map((finding) => ({ ...finding, input })));
    if (failure) {
      // What follows a misstep is off the route, so the misstep is the fault.
      if (!misstep) this.sightings.push({ ...runFinding(attempt, route.actions), input });
      const from = Math.min(turns.length || Infinity, route.actions.length) - 1;
      const isCostly = ['hang', 'flood', 'memory', 'disk'].includes(failure.kind);
      if (isCostly) this.traps.push({ action: present(route.actions[from]), from });
    }
    const shown = turns.slice(0, misstep ? reached : Math.min(reached + 1, route.actions.length));
    const at = shown.findIndex((turn, index) => !isSameQuestion(turn, this.ladder(seed)[index]));
    if (at >= 0) this.strays.push({ seed, shown: shown.slice(0, at + 1), input });
  }
}
