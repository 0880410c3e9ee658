// What the console shows when the host opens Repairs.
import type { Repairs } from '../../contract/console';
import { hostedModeOf, type HostedState } from '../../engine/hosting/state';
import { rollOf } from '../../engine/hosting/view';
import { totalOf } from '../../engine/questions/numbers';

/** Where the room can see the console, rungs are shown only for teams whose prizes are on the screen anyway. */
export function repairsOf(state: HostedState, isPrivate: boolean): Repairs {
  const { record, play, seats } = state;
  if (record.options.way !== 'everyone') return { questions: [], unmarked: [], rungs: [] };
  const mode = hostedModeOf(state);
  const results = mode.results(play);
  const showsRungs = isPrivate || rollOf(state).some(({ prize }) => prize !== null);
  const moves = record.events.flatMap((event) =>
    event.by === 'host' && event.move.kind === 'rung' ? event.move : [],
  );
  return {
    questions: mode.report(play).questions.map(({ question, status, responses }) => ({
      // The game's own audience and friend are left out, as they are on the room's screen.
      question: { ...question, help: { ...question.help, audience: null, friend: null } },
      status,
      responses,
    })),
    unmarked: rollOf(state).flatMap(({ id, response }) => (response === 'unmarked' ? id : [])),
    rungs: seats.map(({ id }, position) => ({
      seat: id,
      rung: showsRungs ? (results[position]?.score ?? 0) : null,
      given: totalOf(moves.filter(({ seat }) => seat === id).map(({ by }) => by)),
    })),
  };
}
