// Functions for tests, which make and edit things as the screens would.
import type { PackEntry, PackEdit } from '../contract/packs';
import type { PastShow } from '../contract/reports';
import { enter, NEXT, QUIZ, recordOf } from '../engine/hosting/hosted.test-support';
import type { Plan } from '../engine/hosting/plan';
import type { PrizeList } from '../engine/hosting/prize-lists';
import type { PackQuestion } from '../engine/questions/packs/pack';
import { LETTERS } from '../engine/questions/question';
import { present, unwrap } from '../engine/result';
import { flag } from '../picture-files/drawings.test-support';
import { pastShowsPage } from './reports/past-shows';
import type { RunningCopy } from './running-copy.test-support';
import { latestShows } from './storage/sql/past-shows';

export const numbered = (count: number): PackQuestion[] =>
  Array.from({ length: count }, (_, n) => ({
    text: `Question ${n}?`,
    right: `Right ${n}`,
    wrong: [`Wrong ${n}`, 'Never', 'Nope'],
    explanation: `Because ${n}.`,
  }));

export function addPack(copy: RunningCopy, questions: PackQuestion[], title = 'Bees'): string {
  const edit = copy.library.editToAdd({ title, order: 'keep', questions });
  copy.act(() => copy.library.edit(edit));
  return edit.packId;
}

/** Adds a pack with a question about each of these flags. */
export async function addFlagPack(copy: RunningCopy, flags: number[], title = 'Flags'): Promise<string> {
  const questions = flags.map(async (number) => ({
    text: `Whose is flag ${number}?`,
    right: `Country ${number}`,
    wrong: ['Nobody’s'],
    picture: { ...unwrap(await copy.media.add(flag(number))), alt: 'Three stripes' },
  }));
  return addPack(copy, await Promise.all(questions), title);
}

export const entriesIn = (copy: RunningCopy, packId: string): PackEntry[] =>
  unwrap(copy.library.open(packId)).entries;

export const packQuestionsIn = (copy: RunningCopy, packId: string): PackQuestion[] =>
  entriesIn(copy, packId).map(({ question }) => question);

export const titlesIn = (copy: RunningCopy): string[] => copy.lobby.packs.map(({ title }) => title);

/** Builds the edit that an editor showing `entry` would send. */
export const editOf = (packId: string, entry: PackEntry, change: Partial<PackQuestion>): PackEdit => ({
  packId,
  was: [entry],
  put: [{ ...entry, question: { ...entry.question, ...change } }],
});

export function editQuestion(
  copy: RunningCopy,
  packId: string,
  index: number,
  change: Partial<PackQuestion>,
): void {
  copy.act(() => unwrap(copy.library.edit(editOf(packId, present(entriesIn(copy, packId)[index]), change))));
}

export function saveBoard(
  copy: RunningCopy,
  name: string,
  was?: PrizeList,
  text = '1\n2\n3\n4\n5\n6',
): PrizeList {
  return copy.act(() =>
    unwrap(copy.desk.saveList({ kind: 'board', name, unit: '', text, hidesValues: false, nets: [] }, was)),
  );
}

export function changePlan(copy: RunningCopy, change: Partial<Plan>, was = copy.desk.lobby.plan): void {
  copy.act(() => copy.desk.remember(was, { ...was, ...change }));
}

export function startShow(copy: RunningCopy, names: string[] = []): string {
  copy.act(() => unwrap(copy.hosted.start(recordOf(QUIZ, 2, 1, names))));
  return present(copy.hosted.forHost(false)).id;
}

/** Takes that many steps of the show on screen, or all of them. Every team gives the answer at `choice`. */
export function hostOn(copy: RunningCopy, steps: number, choice = 0): void {
  for (let step = 0; step < steps; step++) {
    const { id: gameId, turn, controls } = present(copy.hosted.forHost(false));
    if (!controls.next) return;
    const { record } = unwrap(copy.hosted.stateAt({ gameId, turn }));
    const last = record.events.at(-1);
    const entry = present(LETTERS[choice]);
    const enters = controls.responses.includes(entry) && !(last?.by === 'host' && last.move.kind === 'enter');
    copy.act(() => unwrap(copy.hosted.move({ gameId, turn }, enters ? enter(0, entry) : NEXT)));
  }
}

export const showsIn = (copy: RunningCopy): ReturnType<typeof latestShows> =>
  copy.storage.database.read((db) => latestShows(db, null, -1, 0));

export const pastShowsIn = (copy: RunningCopy): PastShow[] =>
  copy.storage.database.read((db) => pastShowsPage(db, { page: 0, classId: null })).shows;
