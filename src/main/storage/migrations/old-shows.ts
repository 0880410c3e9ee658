// Format 2 stored a hosted show as one JSON value, with a list of teams and a list of the host's moves. A move named a
// team by its position. This file turns such a show into seats and events.
import * as v from 'valibot';
import { HostedGameSchema } from '../../../engine/hosting/record';
import { firstSeatIdAt, seatsFor, type Person } from '../../../engine/hosting/seat';
import { CountSchema } from '../../../engine/records/id';
import { parseJson } from '../json-text';
import type { Connection } from '../sql/connection';
import { putShow, type ShowRow } from '../sql/shows';

const NamesSchema = v.array(v.string());
const TeamsSchema = v.array(v.object({ name: v.string(), members: NamesSchema }));
const OldShowSchema = v.looseObject({
  record: v.looseObject({ teams: TeamsSchema, names: NamesSchema, moves: v.array(v.unknown()) }),
});
const OldEntrySchema = v.object({ kind: v.literal('enter'), team: CountSchema, entry: v.unknown() });
const OldVotesSchema = v.object({ kind: v.literal('audience'), hands: v.unknown() });

const peopleNamed = (names: string[]): Person[] => names.map((name) => ({ name }));

function moveFrom(old: unknown): unknown {
  if (v.is(OldEntrySchema, old)) return { kind: 'enter', seat: firstSeatIdAt(old.team), response: old.entry };
  return v.is(OldVotesSchema, old) ? { kind: 'audience', votes: old.hands } : old;
}

/** The result is not checked. A damaged show gives a value that `HostedGameSchema` refuses. */
export function showFromOld(old: unknown): unknown {
  if (!v.is(OldShowSchema, old)) return null;
  const { teams, names, moves, ...rest } = old.record;
  const events = moves.map((move) => ({ by: 'host', move: moveFrom(move) }));
  const seats = seatsFor(teams.map(({ name, members }) => ({ name, members: peopleNamed(members) })));
  // Format 2 kept only the time of the latest move. It becomes the show's date, which a later correction must not change.
  return { ...old, record: { ...rest, startedAt: old.playedAt, seats, pupils: peopleNamed(names), events } };
}

const STARTED_AT = `coalesce(CASE WHEN json_valid(start) THEN json_extract(start, '$.startedAt') END, played_at)`;
const CLASS_ID = `CASE WHEN json_valid(start) THEN json_extract(start, '$.schoolClass.id') END`;

/** A damaged show's text is left in its row, where it is still named as damaged and its names can still be erased. */
export function splitShowsIntoEvents(db: Connection): void {
  db.exec(`
    ALTER TABLE hosted_games RENAME game TO start;
    ALTER TABLE hosted_games ADD event_count INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE hosted_games ADD digest TEXT NOT NULL DEFAULT '';
    CREATE TABLE hosted_events (
      show_id TEXT NOT NULL, number INTEGER NOT NULL, event TEXT NOT NULL, PRIMARY KEY (show_id, number)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX shows_by_start ON hosted_games (${STARTED_AT});
    CREATE INDEX shows_by_class ON hosted_games (${CLASS_ID}, ${STARTED_AT});`);
  for (const row of db.all<ShowRow>('SELECT * FROM hosted_games ORDER BY rowid')) {
    const game = v.safeParse(HostedGameSchema, showFromOld(parseJson(row.start)));
    if (game.success) putShow(db, { ...game.output, id: row.id }, Boolean(row.is_over));
  }
}
