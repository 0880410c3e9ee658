// Entering the numbers of a tie-break.
import { readNumeral, type Numeral } from '../../../engine/questions/kinds/numeral';
import { message } from '../../../messages/message';
import { app } from '../../state/app.svelte';
import { decimalSign } from '../../words/words.svelte';
import type { SeatId } from '../../../engine/hosting/seat';
import type { HostMove } from '../../../engine/hosting/events';
import type { ShownHosted } from '../../../contract/hosting';

/** The part of the console's controller that a tie-break uses. */
interface Guessing {
  guess: string;
  readonly hosted: ShownHosted;
  readonly seat: { id: SeatId; position: number } | undefined;
  chosenTeam: number | null;
  play(move: HostMove): Promise<void>;
}

/** Empties the field, and gives its number. Text that is no number stays, to be corrected. */
export function takeGuess(controller: Guessing): Numeral | null {
  const guess = readNumeral(controller.guess, decimalSign());
  if (guess) controller.guess = '';
  else app.announce(message('typed.notANumber', { typed: controller.guess }));
  return guess;
}

/** After each number the turn moves forwards, so that a seat which was passed over is not asked again at once. */
export async function enterGuess(controller: Guessing, response: Numeral | null): Promise<void> {
  const { seat } = controller;
  if (!seat || !response) return;
  await controller.play({ kind: 'enter', seat: seat.id, response });
  const { room, controls } = controller.hosted;
  const next = room.tieBreak?.seats.find(
    ({ id, position }) => position > seat.position && controls.awaited.includes(id),
  );
  controller.chosenTeam = next?.position ?? null;
}
