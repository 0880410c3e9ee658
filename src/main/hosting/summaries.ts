import type { HostedHeading, PastHosted } from '../../contract/hosting';
import type { HostedGame } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { roomView } from '../../engine/hosting/view';
import { subjectOf } from '../../messages/hosted-subject';

export const hostedHeadingOf = ({ id, record: { options } }: HostedGame): HostedHeading => ({
  id,
  way: options.way,
  subject: subjectOf(options),
});

/** Null for a game that does not replay. */
export function pastShowOf(game: HostedGame): PastHosted | null {
  const state = replayHosted(game.record);
  if (!state.ok) return null;
  const { scene, podium } = roomView(state.value);
  return {
    ...hostedHeadingOf(game),
    playedAt: game.playedAt,
    place: 'question' in scene ? scene.question.number : scene.round,
    unit: scene.unit,
    winners: podium && podium.filter(({ place }) => place === 1),
  };
}
