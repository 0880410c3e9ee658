import type { Prize, Unit } from '../prize';
import { present } from '../result';
import type { Team } from './options';
import type { HostedRecord } from './record';
import { isOver, hostedModeOf, type HostedState, type Scene } from './rules';
import { ranksOf, type TeamStatus, type ModeReport } from './mode';

export type TeamView = Team & TeamStatus;

export interface Standing {
  team: number;
  name: string;
  place: number;
  prize: Prize | null;
}

/** All that the room may see. States that differ only in secrets give equal views. */
export interface RoomView<S extends Scene = Scene> {
  scene: S;
  teams: TeamView[];
  showsTeams: boolean;
  /** `count` tells one pick from the next. */
  picked: { name: string; count: number } | null;
  /** From the winner down, once the game is over. */
  podium: Standing[] | null;
}

export interface Report extends ModeReport {
  unit: Unit;
  teams: string[];
  standings: Standing[];
}

function standingsOf(state: HostedState): Standing[] {
  const way = hostedModeOf(state);
  const statuses = way.statuses(state.play);
  return ranksOf(way.scores(state.play))
    .map((place, team) => ({
      team,
      name: present(state.record.teams[team]).name,
      place,
      prize: present(statuses[team]).prize,
    }))
    .sort((a, b) => a.place - b.place);
}

export function roomView(state: HostedState): RoomView {
  const { record, play, aside, picked } = state;
  const way = hostedModeOf(state);
  return {
    scene: way.scene(play),
    teams: way.statuses(play).map((status, team) => ({ ...present(record.teams[team]), ...status })),
    showsTeams: aside === 'teams',
    picked: aside === 'name' ? { name: present(picked.at(-1)), count: picked.length } : null,
    podium: isOver(state) ? standingsOf(state) : null,
  };
}

/** Its questions come hardest first. Null until the game is over. */
export function reportOf(state: HostedState): Report | null {
  if (!isOver(state)) return null;
  const way = hostedModeOf(state);
  const { questions, decisions } = way.report(state.play);
  return {
    unit: way.scene(state.play).unit,
    teams: state.record.teams.map(({ name }) => name),
    standings: standingsOf(state),
    questions: questions.toSorted((a, b) => a.right - b.right),
    decisions,
  };
}

/** The same teams, on the questions that any of them missed. Null if there are none. */
export function missedAgain(state: HostedState): HostedRecord | null {
  const { options, teams } = state.record;
  const missed = reportOf(state)?.questions.filter(({ right }) => right < teams.length) ?? [];
  if (missed.length === 0 || !('source' in options)) return null;
  const only = missed
    .map(({ question }) => options.only?.[question.number - 1] ?? question.number - 1)
    .sort((a, b) => a - b);
  // The room knows its teams by now.
  const named = teams.map(({ name }) => ({ name, members: [] }));
  return { ...state.record, options: { ...options, only }, teams: named, moves: [] };
}
