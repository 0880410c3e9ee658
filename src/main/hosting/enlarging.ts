// When a question's picture can fill the room's screen.
import type { HostedEvent } from '../../engine/hosting/events';
import type { HostedState } from '../../engine/hosting/state';
import type { RoomView } from '../../engine/hosting/view';

/** The lobby, Fastest Finger, the teams, a picked name, the standings and the podium each take the place of the question and its picture. */
export function showsPicture({ scene, showsLobby, finger, showsTeams, picked, podium }: RoomView): boolean {
  if (showsLobby || finger) return false;
  if (scene.way === 'deal' || scene.phase === 'standings' || showsTeams || picked || podium) return false;
  return scene.question.picture !== undefined;
}

/** The room can study an enlarged picture while the clock runs. Any other move by the host has something to show. */
export const leavesPictureEnlarged = (event: HostedEvent, after: HostedState): boolean =>
  event.by !== 'host' || (event.move.kind === 'next' && after.play.phase === 'countdown');
