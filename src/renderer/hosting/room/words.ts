import type { Standing } from '../../../engine/hosting/ranking';
import type { RoomView, TieBreakView } from '../../../engine/hosting/view';
import { prizeName } from '../../../messages/figures';
import { message, type Message, type Value } from '../../../messages/message';
import type { Cue } from '../../board/presentation';
import { sceneUiOf } from './scene-table';
import type { MadeMove } from './host-input';
import { responseName, isRealPrize, placeName } from '../teams/words';

/** A seat that comes first with no prize is not treated as a winner. */
const isWinner = ({ place, prize }: Standing): boolean => place === 1 && isRealPrize(prize);

function tieBreakInstruction({ isRevealed, seats }: TieBreakView, hasPhones: boolean): Message {
  if (!isRevealed) return message(hasPhones ? 'onPhone.guess' : 'tieBreak.guess');
  const [nearest, other] = seats.filter(({ isNearest }) => isNearest);
  return nearest && !other
    ? message('tieBreak.nearest', { name: nearest.name })
    : message('tieBreak.stillTied');
}

/** The line that tells the room what to do. */
export function instructionFor(room: RoomView): Message {
  if (room.showsLobby) return message('join.instruction');
  if (room.showsTeams) return message('room.teams');
  if (room.tieBreak) return tieBreakInstruction(room.tieBreak, room.hasPhones);
  if (!room.podium) return sceneUiOf(room.scene).instruction(room);
  const [winner, other] = room.podium.named.filter(isWinner);
  if (!winner) return message('podium.thanks');
  return other ? message('podium.tie') : message('podium.winner', { team: winner.name });
}

/** What screen readers hear after a move. `move` is null when the screen has just opened, or after an Undo. */
export function announcementsFor(room: RoomView, move: MadeMove | null): Value[] {
  const { scene, seats, picked, podium, tieBreak } = room;
  if (tieBreak) {
    const asked = tieBreak.isRevealed
      ? message('tieBreak.answer', { count: tieBreak.counters })
      : message('tieBreak.question');
    return [asked, instructionFor(room)];
  }
  if (move?.kind === 'enter') {
    const seat = seats.find(({ id }) => id === move.seat);
    const entry = responseName(seat?.response ?? move.response ?? 'unmarked');
    const entered = message('entry.entered', { team: seat?.name ?? '', entry });
    // Once the last team is marked, the instruction says how many had it right.
    const isAllMarked = scene.phase === 'reveal' && seats.every(({ isRight }) => isRight !== null);
    return isAllMarked ? [entered, instructionFor(room)] : [entered];
  }
  if (picked) return [message('room.pickedAloud', { name: picked.name })];
  const standings = podium?.named.map(({ place, name, prize }) =>
    message('room.runner', { place: placeName(place), team: name, prize: prizeName(scene.unit, prize) }),
  );
  return [
    ...(standings ?? (room.showsTeams || room.showsLobby ? [] : sceneUiOf(scene).announcements(room, move))),
    instructionFor(room),
  ];
}

export function cueFor(room: RoomView, move: MadeMove): Cue | null {
  if (move.kind === 'enter') return 'select';
  if (room.picked) return 'lifeline';
  if (room.tieBreak) return room.tieBreak.isRevealed ? 'right' : 'lifeline';
  return room.podium ? 'lock' : sceneUiOf(room.scene).cue(room, move);
}
