import type { ShownHosted } from '../../../contract/hosting';

/** A reason to ask the host before a step. Each is also the name of its dialog. */
export type Warning = 'no-answers' | 'unmarked';

/**
 * Says whether Next would make teams miss only because nothing is entered for them. Choices are entered before the
 * reveal. Marks can wait until the question leaves the screen, because the host may need the reveal to know the answer.
 */
export function warningBeforeNext({ controls, room }: ShownHosted): Warning | null {
  const { next, responses, seats, awaited } = controls;
  if (next === 'standings' || next === 'podium')
    return room.seats.some(({ response }) => response === 'unmarked') ? 'unmarked' : null;
  const isEmpty = seats.length > 0 && awaited.length === seats.length;
  return next === 'reveal' && isEmpty && !responses.includes('right') ? 'no-answers' : null;
}
