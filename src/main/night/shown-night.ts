// Builds what the window may see of a night, and what a new night starts from.

import type { NightLobby, ShownNight, ShownTurn } from '../../contract/night';
import type { Lobby } from '../../contract/replies';
import { MOST_PLAYERS, USUAL_PLAN } from '../../engine/night/choices';
import { fingerQuestionOf } from '../../engine/night/finger-question';
import { withPlaces, type Night, type Turn } from '../../engine/night/night';
import { usualLevelOf } from '../../engine/night/setups';
import { LETTERS } from '../../engine/questions/question';
import { wornBadge } from '../../engine/records/badges';
import { isFinished } from '../../engine/records/saved-game';
import { turnsSoFar, type TurnSoFar } from '../games/night-turns';
import { badgesUnlockedIn, starCountOf } from '../storage/sql/badges';
import type { Connection } from '../storage/sql/connection';
import { findNight } from '../storage/sql/night';
import { playersInNoClass } from '../storage/sql/player-names';
import { findPlayer } from '../storage/sql/players';

export function nextOf({ phase }: Night, turns: readonly TurnSoFar[]): TurnSoFar | undefined {
  if (phase === 'over') return undefined;
  return turns.find(({ turn, last }) => !turn.isSittingOut && !(phase === 'finger' ? turn.finger : last));
}

function fingerOf(night: Night, turn: Turn): ShownTurn['finger'] {
  if (!turn.finger) return null;
  const question = fingerQuestionOf(night, turn);
  const choices = 'choices' in question ? question.choices : [];
  const rightOrder = [...question.answer].flatMap(
    (letter) => choices[LETTERS.findIndex((each) => each === letter)] ?? [],
  );
  return { ...turn.finger, rightOrder };
}

export function shownNightOf(db: Connection, night: Night): ShownNight {
  const turns = turnsSoFar(db, night);
  const rows = turns.map(({ turn, player: { id, name, remembered }, begun, last }) => ({
    id,
    name,
    badge: wornBadge(starCountOf(db, id), remembered.badge),
    level: turn.level,
    position: turn.position,
    isSittingOut: turn.isSittingOut,
    isMidGame: !last && begun !== undefined,
    winnings: last?.winnings ?? null,
    // A double bill's stars are earned in its first half.
    newBadge: last && begun && isFinished(begun) ? (badgesUnlockedIn(db, begun).at(-1) ?? null) : null,
    finger: fingerOf(night, turn),
  }));
  const latest = turns.flatMap(({ last }) => last ?? []).sort((a, b) => a.finishedAt - b.finishedAt);
  return {
    id: night.id,
    plan: night.plan,
    phase: night.phase,
    turns: withPlaces(rows),
    nextId: nextOf(night, turns)?.player.id ?? null,
    latestId: latest.at(-1)?.playerId ?? null,
  };
}

/** Before any night has been played, a household that fits the stage is offered whole. */
export function nightLobbyOf(db: Connection, choosable: Lobby['players']): NightLobby {
  const night = findNight(db);
  const turns = night?.turns.toSorted((a, b) => a.position - b.position) ?? [];
  const players = choosable.flatMap(({ id, name, badge }) => {
    const player = findPlayer(db, id);
    if (!player) return [];
    const level = turns.find(({ playerId }) => playerId === id)?.level ?? usualLevelOf(player.remembered);
    return { id, name, badge, level };
  });
  const household = playersInNoClass(db).map(({ id }) => id);
  const likely = night
    ? turns.map(({ playerId }) => playerId)
    : household.length <= MOST_PLAYERS
      ? household
      : [];
  const lineUpIds = likely.filter((id) => players.some((player) => player.id === id));
  return { plan: night?.plan ?? USUAL_PLAN, players, lineUpIds };
}
