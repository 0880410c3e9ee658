/**
 * Focuses the default element of the topmost dialog, or else of the screen. That is the first element marked
 * `data-default-focus`, or else a checked radio button, or else the first button.
 */
export function focusDefault(): void {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const candidates = ['[data-default-focus]:not(:disabled)', '[type=radio]:checked', 'button'];
  const [element] = candidates.flatMap((selector) => scope.querySelector<HTMLElement>(selector) ?? []);
  element?.focus();
  if (element instanceof HTMLInputElement && element.type === 'text') element.select();
}

/** Moves the focus to the default element whenever the focused element is removed or disabled. */
export function keepFocus(): void {
  const recover = (): void => {
    if (document.activeElement?.matches('body, :disabled') ?? true) focusDefault();
  };
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'open'],
  });
  recover();
}
