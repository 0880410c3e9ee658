import { tick } from 'svelte';
import { TIMER_CHANGES, type TimerChange } from '../../../contract/hosting';
import type { Entry, HostAction } from '../../../engine/hosting/events';
import { LETTERS } from '../../../engine/questions/question';
import { app } from '../../state/app.svelte';
import { DECISION_KEYS, ODDS_KEY, SIDE_KEYS } from '../room/scene-table';
import { draftAfter, draftingIn, type KeyPress } from './draft';
import { canRepair } from './host-actions';
import { HOST_KEYS, TIMER_KEYS } from './host-keys';
import type { ConsoleController } from './controller.svelte';

const KEYS: Partial<Record<HostAction | Entry, string>> = {
  ...SIDE_KEYS,
  ...DECISION_KEYS,
  ...HOST_KEYS,
  odds: ODDS_KEY,
  advice: DECISION_KEYS.advisor,
};

/** Gives the key for an action or a response. A choice's key is its own letter. */
export const keyFor = (choice: HostAction | Entry): string => KEYS[choice] ?? choice;

const NEXT_KEYS = [' ', 'enter', 'pagedown'];
const UNDO_KEYS = [HOST_KEYS.undo.toLowerCase(), 'pageup'];
const CLICKER_ARROWS: Record<string, string> = { arrowleft: 'pageup', arrowright: 'pagedown' };
const OFFSETS: Record<string, number> = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

const ALL = [
  ...NEXT_KEYS,
  ...UNDO_KEYS,
  ...Object.keys(OFFSETS),
  ...Object.values(KEYS),
  ...Object.values(TIMER_KEYS),
  ...LETTERS,
  'backspace',
  'escape',
];

export const isHostsKey = (key: string): boolean =>
  /^[\d,/=-]$/.test(key) || ALL.some((each) => each?.toLowerCase() === key);

/** Gives the item that is `offset` places after `from`. It wraps around at both ends. */
function itemAfter(all: readonly number[], from: unknown, offset: number): number | undefined {
  const index = all.findIndex((each) => each === from);
  return index < 0 ? all[0] : all.at((index + offset) % all.length);
}

function chooseCase(controller: ConsoleController, key: string, onStage: readonly number[]): void {
  const offset = OFFSETS[key];
  const before = controller.typed.length < 2 ? controller.typed : '';
  const number = offset ? itemAfter(onStage, controller.selected, offset) : Number(before + key);
  controller.typed = offset ? '' : before + key;
  controller.selected = onStage.find((each) => each === number) ?? null;
}

/** Up or Down takes the keyboard to the pupils' names. */
async function goToNames({ marking }: ConsoleController): Promise<void> {
  if (marking.isDue) marking.open();
  await tick();
  marking.focusGrid?.();
}

/** On many keyboards the plus sign needs Shift, so the same key works without it. */
function timerChangeFor({ hosted: { timer } }: ConsoleController, key: string): TimerChange | undefined {
  if (!timer) return undefined;
  const [name, inEffect] = [key === '=' ? '+' : key, timer.isPaused ? 'pause' : 'resume'];
  return TIMER_CHANGES.find((change) => change !== inEffect && TIMER_KEYS[change].toLowerCase() === name);
}

function chooseTeam(controller: ConsoleController, key: string): void {
  const offset = OFFSETS[key];
  controller.chooseTeam(
    (offset ? itemAfter(controller.enterable, controller.team, offset) : Number(key) - 1) ?? -1,
  );
}

/** Some clickers send Left and Right, so those work like Page Up and Page Down, unless a case or a team is being chosen. */
function withClickerArrows(controller: ConsoleController, key: string): string {
  const isChoosing =
    (controller.chosenTeam !== null && !controller.hosted.room.tieBreak) ||
    (controller.allows('case') && !controller.hosted.room.picked);
  return (!isChoosing && CLICKER_ARROWS[key]) || key;
}

/** Does what a key means. Call this through `controller.enqueue`, so that each key sees the result of the one before.
 * Any key brings a blank screen back, and then does nothing else. */
export async function handleKey(controller: ConsoleController, press: KeyPress): Promise<void> {
  const { controls, room, isBlank, isEnlarged } = controller.hosted;
  const key = withClickerArrows(controller, press.key);
  const isFor = (choice: HostAction | Entry): boolean => keyFor(choice).toLowerCase() === key;
  const [response, action] = [controls.responses.find(isFor), controls.actions.find(isFor)];
  const drafting = isBlank ? null : draftingIn(controller.hosted);
  const draft = drafting && draftAfter(drafting, controller.draft, press);
  const timerChange = timerChangeFor(controller, key);
  if (draft !== null) await controller.changeDraft(draft);
  else if (isBlank || key === HOST_KEYS.blank) await controller.setBlank(!isBlank);
  else if (key === 'escape') await controller.cancel();
  else if (NEXT_KEYS.includes(key)) await controller.confirmOrNext();
  else if (UNDO_KEYS.includes(key)) await controller.undo();
  else if (response) await controller.record(response);
  else if (action) await controller.choose(action);
  else if (timerChange) await controller.changeTimer(timerChange);
  else if (key === HOST_KEYS.repairs.toLowerCase() && canRepair(controller.hosted))
    app.dialog = { name: 'repairs' };
  else if (key === HOST_KEYS.phones.toLowerCase() && controller.hosted.door) app.dialog = { name: 'phones' };
  else if (key === HOST_KEYS.peek.toLowerCase()) controller.togglePeek();
  else if (key === HOST_KEYS.enlarge.toLowerCase()) await controller.setEnlarged(!isEnlarged);
  else if (key === 'backspace') controller.clear();
  else if (!/^\d$/.test(key) && !(key in OFFSETS)) return;
  else if (room.scene.way === 'deal' && controller.allows('case'))
    chooseCase(controller, key, room.scene.onStage);
  else if (!room.isIndividual || controls.responses.length === 0) chooseTeam(controller, key);
  else if (key in OFFSETS) await goToNames(controller);
}

/** Treats a key that was pressed in one of the console's fields as if no field had the focus. */
export function passToHost(controller: ConsoleController, event: KeyboardEvent): void {
  event.preventDefault();
  const press = { key: event.key.toLowerCase(), typed: event.key, isOnNumberPad: false };
  if (!event.repeat) void controller.enqueue(() => handleKey(controller, press));
}
