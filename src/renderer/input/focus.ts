/** Puts the focus on the lead element of the open dialog, or else of the screen. */
export function focusDefault(): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  const candidates = ['[data-default-focus]:not(:disabled)', '[type=radio]:checked', 'button'];
  const [element] = candidates.flatMap((selector) => scope.querySelector<HTMLElement>(selector) ?? []);
  element?.focus();
  if (element instanceof HTMLInputElement && element.type === 'text') element.select();
}

/** The focus is never lost: when its element is removed or disabled, it goes to the element. */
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
