import type { ClassEdit, ShownClass } from '../../contract/classes';
import { parseClassList } from '../../engine/classes/class-list';
import { andThen, present, unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import type { RunningCopy } from '../running-copy.test-support';

/** Makes an edit as the window would. Returns the class, or the refusal in English. */
export function editClass(copy: RunningCopy, id: string, edit: ClassEdit): ShownClass | string {
  const { classes } = copy;
  const result = copy.act(() =>
    edit.kind === 'add-list'
      ? andThen(parseClassList(edit.text, classes.teamNames(id)), (list) =>
          classes.addList(id, list, edit.samePeople),
        )
      : classes.edit(id, edit),
  );
  return result.ok ? result.value : english.say(result.reason);
}

export const idOf = ({ pupils }: ShownClass, name: string): string =>
  present(pupils.find((pupil) => pupil.name === name)).id;

/** Each of a class's teams in words, such as "Owls: Amy Ben". */
export function teamsIn(copy: RunningCopy, classId: string): string[] {
  const { pupils, teams } = unwrap(copy.classes.find(classId));
  return teams.map(({ name, memberIds }) =>
    [`${name}:`, ...pupils.filter(({ id }) => memberIds.includes(id)).map((pupil) => pupil.name)].join(' '),
  );
}

export const playerNamesIn = (copy: RunningCopy): string[] =>
  copy.lobby.players.map(({ name }) => name).sort();

export const deletedIn = (copy: RunningCopy): string[] => copy.deleted.map(({ words }) => words).sort();
