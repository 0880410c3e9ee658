// The people that a hosted show names. A merge gives them this computer's ids, and an erasure takes their names away.
import type * as v from 'valibot';
import { HostedEventSchema, type HostedEvent } from '../../../engine/hosting/events';
import { HostedStartSchema, type HostedRecord } from '../../../engine/hosting/record';
import type { Person, Seat } from '../../../engine/hosting/seat';
import type { Connection } from '../sql/connection';
import { parseAs } from '../sql/json';
import type { ShowRow } from '../sql/shows';

type Replace = (name: string) => string;
type Start = Omit<HostedRecord, 'events'>;
type ChangePerson = <Named extends Person>(person: Named) => Named;

/** An erased pupil keeps their place in a past show under this name, so that the show still replays. */
const NO_NAME = '?';

const seatWith = (seat: Seat, change: ChangePerson): Seat => ({
  ...change(seat),
  members: seat.members.map(change),
});

const startWith = (start: Start, change: ChangePerson): Start => ({
  ...start,
  seats: start.seats.map((seat) => seatWith(seat, change)),
  pupils: start.pupils.map(change),
  ...(start.absent && { absent: start.absent.map(change) }),
});

const eventWith = (event: HostedEvent, change: ChangePerson): HostedEvent =>
  event.by === 'door' ? { ...event, joined: seatWith(event.joined, change) } : event;

export function withPlayerIds(record: HostedRecord, idFor: (id: string) => string): HostedRecord {
  const change: ChangePerson = (person) =>
    person.playerId ? { ...person, playerId: idFor(person.playerId) } : person;
  return { ...startWith(record, change), events: record.events.map((event) => eventWith(event, change)) };
}

/** Replaces the names in one column of JSON text. `rename` is given each value that is not damaged. */
function replaceNamesInJson<Value>(
  text: string,
  schema: v.GenericSchema<unknown, Value>,
  rename: (value: Value) => Value,
  replace: Replace,
): string {
  const value = parseAs(schema, text);
  // In a damaged row, any quoted text may be a name.
  return value
    ? JSON.stringify(rename(value))
    : text.replace(/"([^",:[\]]+)"/g, (_quoted, name: string) => `"${replace(name) || NO_NAME}"`);
}

export function replaceNamesInShows(db: Connection, replace: Replace): void {
  const named = (name: string): string => name && (replace(name) || NO_NAME);
  const person = <Named extends Person>(each: Named): Named => ({ ...each, name: named(each.name) });
  const renamed = (seat: Seat): Seat => ({
    ...seat,
    name: named(seat.name),
    members: seat.members.map(person),
  });
  for (const row of db.all<ShowRow>('SELECT * FROM hosted_games')) {
    const text = replaceNamesInJson(
      row.start,
      HostedStartSchema,
      (start) => ({ ...start, seats: start.seats.map(renamed), pupils: start.pupils.map(person) }),
      replace,
    );
    if (text !== row.start) db.run('UPDATE hosted_games SET start = ? WHERE id = ?', text, row.id);
  }
  // Only a join holds names. A damaged event may be a join, so this leaves out just the events that say otherwise.
  const sql = `SELECT * FROM hosted_events WHERE event NOT LIKE '{"by":"host"%' AND event NOT LIKE '{"by":"seat"%'`;
  for (const row of db.all<{ show_id: string; number: number; event: string }>(sql)) {
    const text = replaceNamesInJson(
      row.event,
      HostedEventSchema,
      (event) => (event.by === 'door' ? { ...event, joined: renamed(event.joined) } : event),
      replace,
    );
    if (text !== row.event)
      db.run(
        'UPDATE hosted_events SET event = ? WHERE show_id = ? AND number = ?',
        text,
        row.show_id,
        row.number,
      );
  }
}
