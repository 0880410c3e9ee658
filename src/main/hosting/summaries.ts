import type { HostedHeading, PastHosted } from '../../contract/hosting';
import type { HostedGame } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { roomView } from '../../engine/hosting/view';
import { subjectOf } from '../../messages/hosted-subject';

export const hostedHeadingOf = ({
  id,
  record: { options },
}: Pick<HostedGame, 'id' | 'record'>): HostedHeading => ({
  id,
  way: options.way,
  subject: subjectOf(options),
});

/** Gives a show's line in Past shows, or null if the show does not replay. */
export function pastShowOf(game: HostedGame): PastHosted | null {
  const state = replayHosted(game.record);
  if (!state.ok) return null;
  const { scene, podium } = roomView(state.value);
  return {
    ...hostedHeadingOf(game),
    playedAt: game.playedAt,
    place: 'question' in scene ? scene.question.number : scene.round,
    unit: scene.unit,
    winners: podium && podium.named.filter(({ place }) => place === 1),
  };
}
