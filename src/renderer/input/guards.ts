import { guardNewControls } from './new-controls';
import { keyOf } from './keys';

// Everything that keeps a stray key or click from doing something starts here, or beside this file.

const FIELD = 'input, textarea, select, [contenteditable]';
const TYPED_INTO = `:is(${FIELD}):not([type=radio], [type=checkbox], [type=range])`;
/** Every field moves its own cursor, choice or slider with these. */
const FIELD_KEYS = /^(arrow|home$|end$)/;
const REPEATING_KEYS = /^(Arrow|Tab|Page)/;

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** What a key means to the screen, or null if it is a field's, is held with Ctrl, Cmd or Alt, or has been used. */
export function shortcutOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return null;
  const key = keyOf(event);
  return isIn(event, FIELD_KEYS.test(key) ? FIELD : TYPED_INTO) ? null : key;
}

/** A held key acts once, so that it cannot run on through the next screen. */
function dropRepeats(event: KeyboardEvent): void {
  const leavesField = event.key === 'Escape' || (event.key === 'Enter' && isIn(event, 'input'));
  const isEditing = isIn(event, FIELD) && !leavesField;
  if (event.repeat && !isEditing && !REPEATING_KEYS.test(event.key)) drop(event);
}

/** Likewise the second half of a double click, which would land on whatever the first half brought up. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || isIn(event, `${FIELD}, [data-repeats]`)) return;
  // Someone who goes on clicking wants to skip a pause.
  if (event.detail === 2 || isIn(event, 'button')) drop(event);
}

/** A click on the scenery or the top bar does not take the focus, so Enter still does what the instruction says. */
function holdFocus(event: MouseEvent): void {
  const takesFocus =
    isIn(event, `${FIELD}, .selectable`) || (isIn(event, 'button, label') && isIn(event, 'main, dialog'));
  if (!takesFocus) event.preventDefault();
}

/** The guards of every screen. They come before any listener of its own. */
export function guardInput(): void {
  addEventListener('keydown', dropRepeats, true);
  addEventListener('click', dropSecondClick, true);
  addEventListener('mousedown', holdFocus);
  guardNewControls();
}
