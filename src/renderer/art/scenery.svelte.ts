export const scenery = $state({ isShown: false });

/** The scenery takes longer to paint than the controls do, so its lights come up just after the first screen. */
export function showSceneryAfterFirstPaint(): void {
  requestAnimationFrame(() => setTimeout(() => (scenery.isShown = true), 100));
}
