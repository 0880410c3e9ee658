/** Puts the focus on the lead element of the open dialog, or else of the screen. */
export function focusLead(): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  const candidates = ['[data-lead]:not(:disabled)', '[type=radio]:checked', 'button'];
  const [lead] = candidates.flatMap((selector) => scope.querySelector<HTMLElement>(selector) ?? []);
  lead?.focus();
  if (lead instanceof HTMLInputElement && lead.type === 'text') lead.select();
}

/** The focus is never lost: when its element is removed or disabled, it goes to the lead. */
export function keepFocus(): void {
  const recover = (): void => {
    if (document.activeElement?.matches('body, :disabled') ?? true) focusLead();
  };
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'open'],
  });
  // Nor does a click on the scenery or the top bar take it, so Enter still does what the prompt says.
  document.addEventListener('mousedown', (event) => {
    const takesFocus = ':is(main, dialog) :is(button, input, label), .selectable';
    if (event.target instanceof Element && !event.target.closest(takesFocus)) event.preventDefault();
  });
  recover();
}

/** The candidate nearest to `from` in an arrow key's direction. */
export function neighbour(from: Element, candidates: HTMLElement[], key: string): HTMLElement | undefined {
  const centre = (element: Element): { x: number; y: number } => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const start = centre(from);
  const sign = key === 'ArrowUp' ? -1 : 1;
  const distance = (element: Element): number => {
    const { x, y } = centre(element);
    const ahead = (y - start.y) * sign;
    return ahead > from.clientHeight / 2 ? ahead * 4 + Math.abs(x - start.x) : Infinity;
  };
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    return candidates
      .filter((other) => distance(other) < Infinity)
      .sort((a, b) => distance(a) - distance(b))[0];
  }
  // Left and right follow reading order, and wrap, so that every candidate can be reached.
  const index = candidates.findIndex((candidate) => candidate === from);
  return candidates.at((index + (key === 'ArrowLeft' ? -1 : 1)) % candidates.length);
}
