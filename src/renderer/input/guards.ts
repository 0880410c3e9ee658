// This folder turns keys and clicks into what the player meant. Screens change quickly, so a held key or a double click
// could otherwise make a move on a screen that the player has not seen. This file holds the guards that apply to every
// screen, and `shortcutOf`, through which screens read their keys.

import { guardNewControls } from './new-controls';
import { keyNameOf } from './keys';

// Everything that keeps a stray key or click from doing something starts here, or beside this file.

const FIELD = 'input, textarea, select, [contenteditable]';
const TYPED_INTO = `:is(${FIELD}):not([type=radio], [type=checkbox], [type=range])`;
/** Every kind of field uses these keys itself, to move its cursor, choice or slider. */
const FIELD_KEYS = /^(arrow|home$|end$)/;
const REPEATING_KEYS = /^(Arrow|Tab|Page)/;

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Returns the shortcut that a key press stands for. Returns null if the key belongs to the focused field, is held with
 * Ctrl, Cmd or Alt, or has already been handled.
 */
export function shortcutOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return null;
  const key = keyNameOf(event);
  return isIn(event, FIELD_KEYS.test(key) ? FIELD : TYPED_INTO) ? null : key;
}

/**
 * Drops the repeats of a held key, so that it cannot act on the next screen too. Editing and navigation keys still
 * repeat.
 */
function dropRepeats(event: KeyboardEvent): void {
  const leavesField = event.key === 'Escape' || (event.key === 'Enter' && isIn(event, 'input'));
  const isEditing = isIn(event, FIELD) && !leavesField;
  if (event.repeat && !isEditing && !REPEATING_KEYS.test(event.key)) drop(event);
}

/** Drops the second click of a double click, which would land on whatever the first click made appear. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || isIn(event, `${FIELD}, [data-repeats]`)) return;
  // A third or later click gets through unless it is on a button, because the player wants to skip a pause.
  if (event.detail === 2 || isIn(event, 'button')) drop(event);
}

/**
 * Stops a click on the background or the top bar from taking the focus, so that Enter still does what the instruction
 * says.
 */
function holdFocus(event: MouseEvent): void {
  const takesFocus =
    isIn(event, `${FIELD}, .selectable`) || (isIn(event, 'button, label') && isIn(event, 'main, dialog'));
  if (!takesFocus) event.preventDefault();
}

/** Installs the guards. Call it before the app is mounted, so that they run before any screen's listeners. */
export function guardInput(): void {
  addEventListener('keydown', dropRepeats, true);
  addEventListener('click', dropSecondClick, true);
  addEventListener('mousedown', holdFocus);
  guardNewControls();
}
