import { randomInt, randomUUID } from 'node:crypto';
import type { ClassEdit, ClassListPreview, ShownClass } from '../../contract/classes';
import { LONGEST_TEAM_NAME, MOST_TEAMS } from '../../engine/hosting/limits';
import type { Lesson } from '../../engine/hosting/plan';
import type { ListedPupil } from '../../engine/classes/class-list';
import {
  newClass,
  withEveryoneSeated,
  withPupilIds,
  withPupilMoved,
  withTeamChanged,
  withTeamCount,
  withTeamsDealt,
} from '../../engine/classes/class-teams';
import { byName, distinctName, foldedName, parseName } from '../../engine/records/player';
import type { SchoolClass } from '../../engine/classes/school-class';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { MAX_SEED } from '../../engine/seed';
import { message, type Message } from '../../messages/message';
import { usualTeamName } from '../../messages/teams';
import type { AppLanguage } from '../language';
import type { Players } from '../players/players';
import { badgeOf } from '../storage/sql/badges';
import {
  addClass,
  changeClass,
  findClass,
  liveClasses,
  rememberLesson,
  type StoredClass,
} from '../storage/sql/classes';
import { numberNamesakes } from '../storage/sql/player-names';
import { nameOfPlayer } from '../storage/sql/players';
import type { Storage } from '../storage/storage';
import { checkRoom, enrol, matchList, previewOf, type Entrant } from './enrolling';

const GONE = refuse(message('schoolClass.gone'));

/** Lists, adds and edits classes. `RecentlyDeleted` deletes them. */
export class Classes {
  constructor(
    private readonly storage: Storage,
    private readonly players: Players,
    private readonly language: AppLanguage,
  ) {}

  /** The classes in order of name, with only the ids of their pupils. A class that has no name gets the usual one. */
  get named(): StoredClass[] {
    const classes = this.storage.database.read(liveClasses);
    for (const each of classes)
      each.name ||= distinctName(this.language.words.t('schoolClass.unnamed'), classes);
    return classes.sort(byName);
  }

  get list(): ShownClass[] {
    return this.named.map((each) => this.shown(each));
  }

  /** Reads one class. It reads no other, unless it needs them to number the usual name. */
  find(id: string): Result<ShownClass, Message> {
    const stored = this.storage.database.read((db) => findClass(db, id));
    const found = stored?.name === '' ? this.named.find((each) => each.id === id) : stored;
    return found ? ok(this.shown(found)) : GONE;
  }

  rememberLesson(id: string, lesson: Lesson): void {
    this.storage.database.write((db, now) => rememberLesson(db, id, lesson, now));
  }

  /** The names by which a pasted list may mean one of the class's teams. */
  teamNames(id: string | undefined): string[] {
    const teams = this.storage.database.read((db) => findClass(db, id ?? ''))?.teams ?? [];
    return [...teams.map(({ name }) => name).filter(Boolean), ...this.usualTeamNames];
  }

  /** Says what a list would do to a class. With no id, it is for a new class. */
  preview(
    id: string | undefined,
    list: readonly ListedPupil[],
  ): Result<Omit<ClassListPreview, 'leftOut'>, Message> {
    const { database } = this.storage;
    const stored = id === undefined ? newClass('') : database.read((db) => findClass(db, id));
    if (!stored) return GONE;
    return andThen(this.entrantsFor(stored, list, []), () =>
      ok(previewOf(database.read((db) => matchList(db, stored, list)))),
    );
  }

  add(
    typedName: string,
    list: readonly ListedPupil[],
    samePeople: readonly string[],
  ): Result<ShownClass, Message> {
    const id = randomUUID();
    return andThen(this.parseClassName(id, typedName), (name) =>
      andThen(this.entrantsFor(newClass(name), list, samePeople), (entrants) => {
        this.storage.database.write((db, now) => addClass(db, id, newClass(name), now));
        return this.enrol(id, entrants);
      }),
    );
  }

  addList(
    id: string,
    list: readonly ListedPupil[],
    samePeople: readonly string[],
  ): Result<ShownClass, Message> {
    const stored = this.storage.database.read((db) => findClass(db, id));
    if (!stored) return GONE;
    return andThen(this.entrantsFor(stored, list, samePeople), (entrants) => this.enrol(id, entrants));
  }

  edit(id: string, edit: Exclude<ClassEdit, { kind: 'add-list' }>): Result<ShownClass, Message> {
    const stored = this.storage.database.read((db) => findClass(db, id));
    if (!stored) return GONE;
    const change = (changed: (each: SchoolClass) => SchoolClass): Result<ShownClass, Message> => {
      this.storage.database.write((db, now) => {
        changeClass(db, id, changed, now);
        if (edit.kind === 'remove') numberNamesakes(db, [edit.playerId], now);
      });
      return this.find(id);
    };
    switch (edit.kind) {
      case 'rename':
        return andThen(this.parseClassName(id, edit.name), (name) => change((each) => ({ ...each, name })));
      case 'add-player':
        return this.addPlayer(stored, edit.playerId);
      case 'remove':
        return change((each) =>
          withPupilIds(each, (pupilId) => (pupilId === edit.playerId ? null : pupilId)),
        );
      case 'move':
        return change((each) => withPupilMoved(each, edit.playerId, edit.team));
      case 'deal': {
        const seed = randomInt(MAX_SEED);
        return change((each) => withTeamsDealt(each, edit.teams, seed));
      }
      case 'team-count':
        return change((each) => withTeamCount(each, edit.teams));
      case 'restore-teams':
        return change((each) =>
          withEveryoneSeated(withPupilIds({ ...each, teams: edit.teams }, (pupilId) => pupilId)),
        );
      case 'name-team':
        return andThen(this.parseTeamName(stored, edit.team, edit.name), (name) =>
          change((each) => withTeamChanged(each, edit.team, { name })),
        );
      case 'team-emblem':
        return change((each) => withTeamChanged(each, edit.team, { emblem: edit.emblem }));
    }
  }

  private get usualTeamNames(): string[] {
    return Array.from({ length: MOST_TEAMS }, (_, team) => this.language.words.say(usualTeamName(team)));
  }

  private shown({ id, name, pupilIds, teams, lesson }: StoredClass): ShownClass {
    const pupils = this.storage.database.read((db) =>
      pupilIds.map((each) => ({ id: each, name: nameOfPlayer(db, each), badge: badgeOf(db, each) })),
    );
    return { id, name, pupils: pupils.sort(byName), teams, lesson };
  }

  private parseClassName(id: string, typed: string): Result<string, Message> {
    const name = parseName(
      typed,
      this.named.filter((other) => other.id !== id),
    );
    return !name.ok && name.reason.id === 'name.taken' ? refuse(message('schoolClass.nameTaken')) : name;
  }

  /** A blank name stands for the team's usual one. */
  private parseTeamName({ teams }: SchoolClass, position: number, typed: string): Result<string, Message> {
    const parsed = parseName(typed, [], LONGEST_TEAM_NAME);
    if (!parsed.ok && parsed.reason.id === 'name.tooLong') return parsed;
    const [name, usual] = [parsed.ok ? parsed.value : '', this.usualTeamNames];
    const names = teams.map((team, at) => (at === position ? name : team.name) || (usual[at] ?? ''));
    const shownName = names[position] ?? '';
    return names.some((other, at) => at !== position && foldedName(other) === foldedName(shownName))
      ? refuse(message('team.sameName', { name: shownName }))
      : ok(name);
  }

  private entrantsFor(
    schoolClass: SchoolClass,
    list: readonly ListedPupil[],
    samePeople: readonly string[],
  ): Result<Entrant[], Message> {
    const same = new Set(samePeople.map(foldedName));
    const entrants = this.storage.database
      .read((db) => matchList(db, schoolClass, list))
      .map(({ name, team, pupilId, outsider }) => ({
        id: pupilId ?? (outsider && same.has(foldedName(name)) ? outsider.id : randomUUID()),
        name,
        team,
      }));
    return andThen(checkRoom(schoolClass, entrants, this.usualTeamNames), () => ok(entrants));
  }

  private addPlayer(stored: StoredClass, id: string): Result<ShownClass, Message> {
    const name = this.players.find(id)?.name;
    if (name === undefined) return refuse(message('players.gone'));
    const classmates = this.shown(stored).pupils.filter((pupil) => pupil.id !== id);
    if (distinctName(name, classmates) !== name) return refuse(message('schoolClass.hasName', { name }));
    const entrants = [{ id, name, team: null }];
    return andThen(checkRoom(stored, entrants, []), () => this.enrol(stored.id, entrants));
  }

  private enrol(id: string, entrants: readonly Entrant[]): Result<ShownClass, Message> {
    const { players, usualTeamNames } = this;
    // Store whoever is playing too, so that they are still listed after a pupil has had a turn.
    players.writeFor(players.current, (db, now) => enrol(db, id, entrants, usualTeamNames, now));
    return this.find(id);
  }
}
