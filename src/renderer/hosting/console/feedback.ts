// What the host hears after a move: a sound, and the announcements for screen readers.
import type { ShownHosted, TimerReading } from '../../../contract/hosting';
import { message, type Value } from '../../../messages/message';
import type { Cue } from '../../board/presentation';
import { app } from '../../state/app.svelte';
import type { MadeMove } from '../room/host-input';
import { announcementsFor, cueFor } from '../room/words';
import { responseName } from '../teams/words';
import { readAfter } from './read-aloud';

function announcementsAfter(
  before: ShownHosted,
  { room, roll, door }: ShownHosted,
  move: MadeMove | null,
): Value[] {
  if (move?.kind === 'enter' && room.finger) {
    const name = door?.seats.find(({ id }) => id === move.seat)?.name ?? '';
    return [message('entry.entered', { team: name, entry: responseName('given') })];
  }
  // The room's view does not list pupils or tied seats with their entries, so those are announced from the move.
  if (move?.kind === 'enter' && (room.isIndividual || room.tieBreak)) {
    const name = (room.tieBreak?.seats ?? roll).find(({ id }) => id === move.seat)?.name ?? '';
    return [message('entry.entered', { team: name, entry: responseName(move.response ?? 'unmarked') })];
  }
  const { scene } = before.room;
  const hasClosedVote =
    move && scene.way === 'hot-seat' && scene.poll && scene.poll.voted > 0 && !room.picked;
  const ofRoom = announcementsFor(room, hasClosedVote ? { kind: 'audience' } : move);
  if (move?.kind === 'skip' && 'question' in scene)
    return [message('repairs.skipped', { number: scene.question.number }), ...ofRoom];
  if (move?.kind === 'contestant')
    return [message('room.pickedAloud', { name: roll[0]?.name ?? '' }), ...ofRoom];
  return ofRoom;
}

function cueAfter({ room }: ShownHosted, move: MadeMove | null): Cue | null {
  if (!move || move.kind === 'correct' || move.kind === 'void' || move.kind === 'rung') return 'select';
  if (move.kind !== 'enter-rest') return cueFor(room, move);
  // The room learns how a question went only once the rest are marked, so the reveal's sound belongs here.
  return room.scene.way === 'deal' || room.hasPhones ? 'select' : cueFor(room, { kind: 'next' });
}

/** `move` is null after an Undo. */
export function giveFeedback(before: ShownHosted, after: ShownHosted, move: MadeMove | null): void {
  app.announce(...announcementsAfter(before, after, move));
  readAfter(after.room, move);
  const cue = cueAfter(after, move);
  if (cue) app.cue(cue);
}

export function announceTimer(timer: TimerReading | null): void {
  if (!timer) return;
  const seconds = Math.ceil(timer.leftMs / 1000);
  app.announce(message(timer.isPaused ? 'timer.pausedAt' : 'room.secondsLeft', { seconds }));
}
