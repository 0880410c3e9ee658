// A control that appears under the pointer could get a click that was meant for what was there before. So it ignores
// clicks for a moment.

/** Roughly how long a person needs to notice a change and hold back a click. */
const REACTION_MS = 500;
/** New controls move and grow into place, so one that is this near the pointer counts as under it. */
const REACH_PX = 16;

/** Makes an element that has just appeared ignore clicks for a moment. Keys still work. */
export function ignoreClicksBriefly(element: Element): void {
  element.animate({ pointerEvents: ['none', 'none'] }, REACTION_MS);
}

/** Watches the page, and applies `ignoreClicksBriefly` to every button or label that appears under the pointer. */
export function guardNewControls(): void {
  let pointer: { x: number; y: number } | null = null;
  for (const type of ['pointermove', 'pointerdown'] as const) {
    addEventListener(type, ({ x, y }) => (pointer = { x, y }), { capture: true, passive: true });
  }
  const isUnderPointer = (control: Element): boolean => {
    if (!pointer) return false;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - pointer.x, pointer.x - right, top - pointer.y, pointer.y - bottom) < REACH_PX;
  };
  new MutationObserver((changes) => {
    const added = changes
      .flatMap(({ addedNodes }) => [...addedNodes])
      .filter((node) => node instanceof Element);
    const controls = added
      .flatMap((element) => [element, ...element.querySelectorAll('button, label')])
      .filter((element) => element.matches('button, label'));
    controls.filter(isUnderPointer).forEach(ignoreClicksBriefly);
  }).observe(document.body, { subtree: true, childList: true });
}
