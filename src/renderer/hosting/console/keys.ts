import type { HostAction, SeatResponse } from '../../../engine/hosting/events';
import { LETTERS } from '../../../engine/questions/question';
import { DECISION_KEYS, ODDS_KEY, SIDE_KEYS } from '../room/scene-table';
import { HOST_KEYS } from './host-keys';
import type { ConsoleController } from './controller.svelte';

const KEYS: Partial<Record<HostAction | SeatResponse, string>> = {
  ...SIDE_KEYS,
  ...DECISION_KEYS,
  ...HOST_KEYS,
  odds: ODDS_KEY,
  advice: DECISION_KEYS.advisor,
};

/** An answer's key is its letter. */
export const keyFor = (choice: HostAction | SeatResponse): string => KEYS[choice] ?? choice;

const GOING_ON = [' ', 'enter', 'pagedown'];
const GOING_BACK = [HOST_KEYS.undo.toLowerCase(), 'pageup'];
const CLICKER_ARROWS: Record<string, string> = { arrowleft: 'pageup', arrowright: 'pagedown' };
const STEPS: Record<string, number> = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

const ALL = [
  ...GOING_ON,
  ...GOING_BACK,
  ...Object.keys(STEPS),
  ...Object.values(KEYS),
  ...LETTERS,
  'backspace',
  'escape',
];

export const isHostsKey = (key: string): boolean =>
  /^\d$/.test(key) || ALL.some((each) => each.toLowerCase() === key);

/** The one that is a step along from `from`, round the ends. */
function along(all: readonly number[], from: unknown, step: number): number | undefined {
  const index = all.findIndex((each) => each === from);
  return index < 0 ? all[0] : all.at((index + step) % all.length);
}

function chooseCase(controller: ConsoleController, key: string, onStage: readonly number[]): void {
  const step = STEPS[key];
  const before = controller.typed.length < 2 ? controller.typed : '';
  const number = step ? along(onStage, controller.selected, step) : Number(before + key);
  controller.typed = step ? '' : before + key;
  controller.selected = onStage.find((each) => each === number) ?? null;
}

function chooseTeam(controller: ConsoleController, key: string): void {
  const step = STEPS[key];
  controller.chooseTeam((step ? along(controller.enterable, controller.team, step) : Number(key) - 1) ?? -1);
}

/** Some clickers send Left and Right, so those step like Page Up and Page Down, unless a case or a team is being chosen. */
function withArrowsStepping(controller: ConsoleController, key: string): string {
  const isChoosing =
    controller.isChoosingTeam || (controller.allows('case') && !controller.hosted.room.picked);
  return (!isChoosing && CLICKER_ARROWS[key]) || key;
}

/** Call it through `controller.enqueue`. A blank screen comes back on any key, and that key does nothing else. */
export async function handleKey(controller: ConsoleController, pressed: string): Promise<void> {
  const { controls, room, isBlank } = controller.hosted;
  const key = withArrowsStepping(controller, pressed);
  const isFor = (choice: HostAction | SeatResponse): boolean => keyFor(choice).toLowerCase() === key;
  const [response, action] = [controls.responses.find(isFor), controls.actions.find(isFor)];
  if (isBlank || key === HOST_KEYS.blank) await controller.setBlank(!isBlank);
  else if (key === 'escape') await controller.cancel();
  else if (GOING_ON.includes(key)) await controller.goOn();
  else if (GOING_BACK.includes(key)) await controller.undo();
  else if (response) await controller.record(response);
  else if (action) await controller.choose(action);
  else if (key === HOST_KEYS.peek.toLowerCase()) controller.togglePeek();
  else if (key === 'backspace') controller.clear();
  else if (!/^\d$/.test(key) && !(key in STEPS)) return;
  else if (room.scene.way === 'deal' && controller.allows('case'))
    chooseCase(controller, key, room.scene.onStage);
  else chooseTeam(controller, key);
}
