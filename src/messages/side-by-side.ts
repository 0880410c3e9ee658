import { message, type Value } from './message';

/** Joins names with a dot between them. A comma would not do for topics, since some have commas in their names. */
export const sideBySide = ([first = '', ...others]: readonly Value[]): Value =>
  others.reduce((joined, second) => message('classReport.beside', { first: joined, second }), first);
