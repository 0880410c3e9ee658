import type { HostedHeading, PastHosted } from '../../contract/hosting';
import type { HostedGame } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { roomView } from '../../engine/hosting/view';
import { subjectOf } from '../../messages/hosted-subject';

export const headingOf = ({ id, record: { options } }: HostedGame): HostedHeading => ({
  id,
  way: options.way,
  subject: subjectOf(options),
});

/** Null for a game that does not replay. */
export function pastOf(game: HostedGame): PastHosted | null {
  const state = replayHosted(game.record);
  if (!state.ok) return null;
  const { stage, podium } = roomView(state.value);
  return {
    ...headingOf(game),
    playedAt: game.playedAt,
    place: 'question' in stage ? stage.question.number : stage.round,
    unit: stage.unit,
    winners: podium && podium.filter(({ place }) => place === 1),
  };
}
