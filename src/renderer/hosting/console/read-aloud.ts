// Read aloud in a hosted quiz. The voice says what screen readers are told about the room's view, so it knows no secret.

import type { RoomView } from '../../../engine/hosting/view';
import { Reader, type Script } from '../../sound/reader.svelte';
import { app } from '../../state/app.svelte';
import type { MadeMove } from '../room/host-input';
import { announcementsFor } from '../room/words';

/** The moves that show the room something new. Marking or mending an answer does not interrupt the voice. */
const SPOKEN_MOVES: readonly MadeMove['kind'][] = [
  'next',
  'skip',
  'jump',
  'fifty-fifty',
  'audience',
  'withdraw',
];

export const roomReader = new Reader(() => {
  const { muted, readAloud } = app.lobby.settings;
  return !muted && readAloud === 'always';
}, false);

/** The podium is not read, because the voice would name the winner before the room sees them. */
export const roomScript = (room: RoomView, move: MadeMove | null): Script => ({
  lines: 'question' in room.scene && !room.podium ? announcementsFor(room, move) : [],
});

/** `move` is null after an Undo. */
export function readAfter(room: RoomView, move: MadeMove | null): void {
  if (!move || SPOKEN_MOVES.includes(move.kind)) roomReader.read(roomScript(room, move));
}
