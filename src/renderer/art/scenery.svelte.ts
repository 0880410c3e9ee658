/** Whether the decoration is drawn yet: the backdrop, and the drawings on Home's cards. */
export const scenery = $state({ isShown: false });

/** The scenery takes longer to paint than the controls, so it is left out of the first paint and shown just after. */
export function showSceneryAfterFirstPaint(): void {
  requestAnimationFrame(() => setTimeout(() => (scenery.isShown = true), 100));
}
