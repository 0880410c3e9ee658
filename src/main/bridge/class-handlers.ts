import type { ClassCall, Handlers } from '../../contract/calls';
import type { ListedPupil } from '../../engine/classes/class-list';
import { andThen, ok, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Classes } from '../classes/classes';
import type { Storage } from '../storage/storage';

/** Handles the calls that list, add and edit classes. */
export function createClassHandlers({
  storage,
  classes,
}: {
  storage: Storage;
  classes: Classes;
}): Pick<Handlers, ClassCall> {
  /** The parser is imported on first use, so that a launch does not load its CSV library. */
  async function withList<T>(
    classId: string | undefined,
    text: string,
    use: (list: ListedPupil[], leftOut: string[]) => Result<T, Message>,
  ): Promise<Result<T, Message>> {
    const { linesLeftOut, parseClassList } = await import('../../engine/classes/class-list');
    return storage.act(() =>
      andThen(parseClassList(text, classes.teamNames(classId)), (list) =>
        use(list, linesLeftOut(text, list)),
      ),
    );
  }
  return {
    classes: () => ok(classes.list),
    addClass: ({ name, text, samePeople }) =>
      text.trim()
        ? withList(undefined, text, (list) => classes.add(name, list, samePeople))
        : classes.add(name, [], []),
    previewClassList: ({ classId, text }) =>
      withList(classId, text, (list, leftOut) =>
        andThen(classes.preview(classId, list), (found) => ok({ ...found, leftOut })),
      ),
    editClass: ({ classId, edit }) =>
      edit.kind === 'add-list'
        ? withList(classId, edit.text, (list) => classes.addList(classId, list, edit.samePeople))
        : classes.edit(classId, edit),
  };
}
