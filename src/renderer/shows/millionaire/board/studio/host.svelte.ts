import type { MillionaireView } from '../../../../../engine/millionaire/view';
import { present } from '../../../../../engine/result';
import type { Move } from '../../../../../engine/shows';
import type { Message } from '../../../../../messages/message';
import type { Script } from '../../../../sound/reader.svelte';
import { netJustReached, tensionAt } from '../ladder-progress';
import { hostLine, MOODS, type Listener, type Situation } from './host-line';
import type { Mood } from './mood';

/** Who is in the hot seat. */
export interface Guest extends Listener {
  isSmallChild: boolean;
}

/** In these situations the host's line says that the answer was right, so a voice needs no other verdict. */
const VERDICTS: readonly Situation[] = ['right', 'rightHigh', 'net'];
/** These are spoken even in a calm game, and at the Quick pace. */
const ALWAYS_SPOKEN: readonly Situation[] = ['welcome', 'back', 'million'];

/** The host of a solo game. The controller tells it what has just happened, once that is on the board. */
export class Host {
  private situation: Situation;

  constructor(
    private readonly view: () => MillionaireView,
    /** With no guest to speak to, the host says nothing. */
    private readonly guest?: Guest,
  ) {
    this.situation = $state(view().past.length === 0 ? 'welcome' : 'back');
  }

  /** Whether there is no tension to play up, because the game is a small child's or cannot be lost. */
  get isCalm(): boolean {
    const { hasPrizes, rungsWon } = this.view();
    return !hasPrizes || rungsWon !== undefined || this.guest?.isSmallChild === true;
  }

  get mood(): Mood {
    return MOODS[this.situation];
  }

  get says(): Message[] {
    const { situation, guest } = this;
    const situations: Situation[] =
      situation === 'welcome' && !this.isCalm ? [situation, 'first'] : [situation];
    return guest ? situations.map((each) => hostLine(each, this.view(), guest)) : [];
  }

  /** Adds the host's line to what Read aloud says. */
  joinIn(script: Script, isQuick: boolean): Script {
    const { situation, says } = this;
    if ((isQuick || this.isCalm) && !ALWAYS_SPOKEN.includes(situation)) return script;
    return { ...script, host: { lines: says, isVerdict: VERDICTS.includes(situation) } };
  }

  ask(): void {
    const { ladder, past } = this.view();
    const number = past.length + 1;
    if (this.isCalm) this.situation = 'next';
    else if (number === ladder.length) this.situation = 'last';
    else if (ladder[number - 1]?.isSafetyNet) this.situation = 'askNet';
    else this.situation = tensionAt(ladder, number) >= 2 ? 'askHigh' : 'ask';
  }

  lockIn(): void {
    if (!this.isCalm) this.situation = 'locked';
  }

  offerSecondTry(): void {
    this.situation = 'again';
  }

  giveHelp(lifeline: Move): void {
    this.situation = lifeline === 'audience' || lifeline === 'friend' ? lifeline : 'narrowed';
  }

  giveVerdict(): void {
    this.situation = this.afterLastQuestion();
  }

  private afterLastQuestion(): Situation {
    const { ladder, past, ending } = this.view();
    const { outcome, number } = present(past.at(-1));
    if (ending?.kind === 'millionaire') return 'million';
    if (outcome === 'jumped') return 'jump';
    if (outcome === 'withdrew') return this.isCalm || !ending?.winnings ? 'done' : 'walk';
    if (this.isCalm) return outcome === 'wrong' ? 'learn' : 'right';
    if (outcome === 'wrong') return ending?.winnings ? 'missNet' : 'miss';
    const outcomes = past.map((each) => each.outcome);
    if (netJustReached(ladder, outcomes)) return 'net';
    return tensionAt(ladder, number) >= 2 ? 'rightHigh' : 'right';
  }
}
