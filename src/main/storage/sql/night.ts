// The latest night of Play together. It belongs to the people around this computer, so it is never exported. Its games
// are, like any others.
import { NightSchema, type Night } from '../../../engine/night/night';
import type { Connection } from './connection';
import { parseAs } from './json';

export const findNight = (db: Connection): Night | undefined =>
  parseAs(NightSchema, db.get<{ night: string }>('SELECT night FROM latest_night')?.night);

export const putNight = (db: Connection, night: Night): void =>
  db.run('REPLACE INTO latest_night VALUES (1, ?)', JSON.stringify(night));
