// The people that a hosted show names. A merge gives them this computer's ids, and an erasure takes their names away.
import { HostedEventSchema, type HostedEvent } from '../../../engine/hosting/events';
import { HostedStartSchema, type HostedRecord } from '../../../engine/hosting/record';
import type { Person, Seat } from '../../../engine/hosting/seat';
import type { Connection } from '../sql/connection';
import { parseAs } from '../sql/json';
import type { ShowRow } from '../sql/shows';
import type { Forgotten } from './stored-kind';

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

function eventWith(event: HostedEvent, change: ChangePerson): HostedEvent {
  if ('joined' in event) return { ...event, joined: seatWith(event.joined, change) };
  return 'renamed' in event ? { ...event, renamed: change(event.renamed) } : event;
}

export function withPlayerIds(record: HostedRecord, idFor: (id: string) => string): HostedRecord {
  const change: ChangePerson = (person) =>
    person.playerId ? { ...person, playerId: idFor(person.playerId) } : person;
  return { ...startWith(record, change), events: record.events.map((event) => eventWith(event, change)) };
}

const withoutPhotograph = <Named extends Person & Pick<Seat, 'emblem'>>(named: Named): Named =>
  named.emblem && 'picture' in named.emblem ? { ...named, emblem: undefined } : named;

/** In a show of an erased class, the teams' photographs go too. */
function forgetting(forgotten: Forgotten, isOfErasedClass: boolean): ChangePerson {
  return (person) => {
    const isErased = person.playerId
      ? forgotten.playerIds.has(person.playerId)
      : forgotten.hasName(person.name);
    if (isErased) return { ...withoutPhotograph(person), name: NO_NAME };
    return isOfErasedClass && !person.playerId ? withoutPhotograph(person) : person;
  };
}

/** In a damaged row, any quoted text may be a name. One that still stands beside its id is known by that. */
const damagedTextWithout = (text: string, forgotten: Forgotten): string =>
  text.replace(
    /("id":"([\w-]+)","name":)?"([^",:[\]]+)"(?=,"playerId":"([\w-]+)"|)/g,
    (
      whole,
      before: string | undefined,
      id: string | undefined,
      name: string,
      playerId: string | undefined,
    ) => {
      const isErased = playerId
        ? forgotten.playerIds.has(playerId)
        : forgotten.classIds.has(id ?? '') || forgotten.hasName(name);
      return isErased ? `${before ?? ''}"${NO_NAME}"` : whole;
    },
  );

export function replaceNamesInShows(db: Connection, forgotten: Forgotten): void {
  const ofErasedClasses = new Set<string>();
  for (const row of db.all<ShowRow>('SELECT * FROM hosted_games')) {
    const start = parseAs(HostedStartSchema, row.start);
    if (start?.schoolClass && forgotten.classIds.has(start.schoolClass.id)) {
      ofErasedClasses.add(row.id);
      delete start.schoolClass;
    }
    const text = start
      ? JSON.stringify(startWith(start, forgetting(forgotten, ofErasedClasses.has(row.id))))
      : damagedTextWithout(row.start, forgotten);
    if (text !== row.start) db.run('UPDATE hosted_games SET start = ? WHERE id = ?', text, row.id);
  }
  // Only the door's events hold names. A damaged event may be one, so this leaves out just the events that say otherwise.
  const sql = `SELECT * FROM hosted_events WHERE event NOT LIKE '{"by":"host"%' AND event NOT LIKE '{"by":"seat"%'`;
  for (const row of db.all<{ show_id: string; number: number; event: string }>(sql)) {
    const event = parseAs(HostedEventSchema, row.event);
    const text = event
      ? JSON.stringify(eventWith(event, forgetting(forgotten, ofErasedClasses.has(row.show_id))))
      : damagedTextWithout(row.event, forgotten);
    if (text !== row.event)
      db.run(
        'UPDATE hosted_events SET event = ? WHERE show_id = ? AND number = ?',
        text,
        row.show_id,
        row.number,
      );
  }
}
