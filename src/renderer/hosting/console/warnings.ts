import type { ShownHosted } from '../../../contract/hosting';
import type { HostAction } from '../../../engine/hosting/events';
import type { NextAction } from '../../../engine/hosting/modes/mode';
import { awaitedByHand } from './by-hand';

/** A reason to ask the host before a step. Each is also the name of its dialog. */
export type Warning = 'no-answers' | 'unmarked' | 'no-guesses';

type Step = NextAction | HostAction | number | null;

const LEAVE_THE_QUESTION: readonly Step[] = ['standings', 'question', 'podium', 'finish'];

/** With phones, only a seat that has none waits for a mark. */
export function unmarkedIn(hosted: ShownHosted): ShownHosted['roll'] {
  const { room, roll, controls } = hosted;
  if (!room.hasPhones) return roll.filter(({ response }) => response === 'unmarked');
  const takesMarks = controls.responses.includes('right') && room.scene.phase !== 'standings';
  const awaited = takesMarks ? awaitedByHand(hosted) : [];
  return roll.filter(({ id, response }) => response === 'none' && awaited.includes(id));
}

/**
 * Says whether a step would make seats miss only because nothing is entered for them. Choices are entered before the
 * reveal. Marks can wait until the question leaves the screen, because the host may need the reveal to know the answer.
 */
export function warningBefore(step: Step, hosted: ShownHosted): Warning | null {
  const { controls, room } = hosted;
  const { responses, seats, awaited } = controls;
  if (room.finger) return null;
  if (room.tieBreak) return step === 'reveal' && awaited.length > 0 ? 'no-guesses' : null;
  if (LEAVE_THE_QUESTION.includes(step)) return unmarkedIn(hosted).length > 0 ? 'unmarked' : null;
  const isEmpty = seats.length > 0 && awaited.length === seats.length;
  return step === 'reveal' && isEmpty && !responses.includes('right') ? 'no-answers' : null;
}
