import type { HostedHeading, PastHosted } from '../../contract/hosting';
import { nameOfBoard } from '../../engine/deal/boards';
import type { HostedOptions } from '../../engine/hosting/options';
import type { HostedGame } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { roomView } from '../../engine/hosting/view';
import { message, type Value } from '../../messages/message';

function subjectOf(options: HostedOptions): Value {
  if (options.way === 'deal') return nameOfBoard(options.board);
  const { source, only } = options;
  const subject = source.mode === 'pack' ? source.drawn.title : message(`millionaire/${source.mode}.name`);
  return only ? message('host.secondGo', { subject }) : subject;
}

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
