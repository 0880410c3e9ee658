import type { HostAction, TeamEntry } from '../../../../engine/hosting/moves';
import { LETTERS } from '../../../../engine/questions/question';
import { DECISION_KEYS, ODDS_KEY, SIDE_KEYS } from '../../../shows/rooms';
import { HOST_KEYS } from '../../../teams/keys';
import type { Desk } from './desk.svelte';

const KEYS: Partial<Record<HostAction | TeamEntry, string>> = {
  ...SIDE_KEYS,
  ...DECISION_KEYS,
  ...HOST_KEYS,
  odds: ODDS_KEY,
  advice: DECISION_KEYS.advisor,
};

/** An answer's key is its letter. */
export const keyFor = (choice: HostAction | TeamEntry): string => KEYS[choice] ?? choice;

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

function chooseCase(desk: Desk, key: string, onStage: readonly number[]): void {
  const step = STEPS[key];
  const before = desk.typed.length < 2 ? desk.typed : '';
  const number = step ? along(onStage, desk.selected, step) : Number(before + key);
  desk.typed = step ? '' : before + key;
  desk.selected = onStage.find((each) => each === number) ?? null;
}

function chooseTeam(desk: Desk, key: string): void {
  const step = STEPS[key];
  desk.chooseTeam((step ? along(desk.hosted.controls.teams, desk.team, step) : Number(key) - 1) ?? -1);
}

/** Some clickers send Left and Right, so those step like Page Up and Page Down, unless a case or a team is being chosen. */
function withArrowsStepping(desk: Desk, key: string): string {
  const isChoosing = desk.isChoosingTeam || (desk.allows('case') && !desk.hosted.room.picked);
  return (!isChoosing && CLICKER_ARROWS[key]) || key;
}

/** Call it through `desk.inTurn`. A blank screen comes back on any key, and that key does nothing else. */
export async function obeyKey(desk: Desk, pressed: string): Promise<void> {
  const { controls, room, isBlank } = desk.hosted;
  const key = withArrowsStepping(desk, pressed);
  const isFor = (choice: HostAction | TeamEntry): boolean => keyFor(choice).toLowerCase() === key;
  const [entry, action] = [controls.entries.find(isFor), controls.actions.find(isFor)];
  if (isBlank || key === HOST_KEYS.blank) await desk.setBlank(!isBlank);
  else if (key === 'escape') await desk.cancel();
  else if (GOING_ON.includes(key)) await desk.goOn();
  else if (GOING_BACK.includes(key)) await desk.undo();
  else if (entry) await desk.record(entry);
  else if (action) await desk.choose(action);
  else if (key === HOST_KEYS.peek.toLowerCase()) desk.togglePeek();
  else if (key === 'backspace') desk.clear();
  else if (!/^\d$/.test(key) && !(key in STEPS)) return;
  else if (room.stage.way === 'deal' && desk.allows('case')) chooseCase(desk, key, room.stage.onStage);
  else chooseTeam(desk, key);
}
