import type { HostedHeading } from '../../contract/hosting';
import type { PastShow } from '../../contract/reports';
import { leadersOf } from '../../engine/hosting/ranking';
import type { HostedGame } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { hostedModeOf, isOver, type HostedState } from '../../engine/hosting/state';
import { prizeName } from '../../messages/figures';
import { subjectOf, titleOf } from '../../messages/hosted-subject';

/** A projector may be mirroring the list, and a long tie would tell the room who was not in it. */
const MOST_WINNERS_NAMED = 3;

export const hostedHeadingOf = ({
  id,
  record: { options },
}: Pick<HostedGame, 'id' | 'record'>): HostedHeading => ({
  id,
  way: options.way,
  subject: subjectOf(options),
});

function winnersOf(state: HostedState): PastShow['winners'] {
  if (!isOver(state)) return null;
  const winners = leadersOf(state, true).named.filter(({ place, prize }) => place === 1 && prize !== null);
  const names = winners.length > MOST_WINNERS_NAMED ? [] : winners.map(({ name }) => name);
  return { count: winners.length, names };
}

/** Gives a show's line in Past shows, or null if the show does not replay. */
export function pastShowOf(game: HostedGame): PastShow | null {
  const { id, record } = game;
  const replayed = replayHosted(record);
  if (!replayed.ok) return null;
  const state = replayed.value;
  const scene = hostedModeOf(state).scene(state.play);
  const prize = isOver(state) ? leadersOf(state, true).named[0]?.prize : null;
  return {
    id,
    way: record.options.way,
    className: record.schoolClass?.name ?? null,
    title: titleOf(record),
    startedAt: game.record.startedAt,
    place: 'question' in scene ? scene.question.number : scene.round,
    winners: winnersOf(state),
    prize: prize ? prizeName(scene.unit, prize) : null,
  };
}
