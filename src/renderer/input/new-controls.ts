/** About how long it takes to see a change and hold back a click that was already on its way. */
const REACTION_MS = 500;
/** Things rise and grow into place, so they are looked for a little way around the pointer. */
const REACH_PX = 16;

/** Makes something that has just appeared take no click for a moment. Keys still work. */
export function ignoreClicksBriefly(element: Element): void {
  element.animate({ pointerEvents: ['none', 'none'] }, REACTION_MS);
}

/** Does that for every control that appears under the pointer, on any screen. */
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
