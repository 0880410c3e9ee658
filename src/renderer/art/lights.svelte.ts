export const lights = $state({ areUp: false });

/** The scenery takes longer to paint than the controls do, so its lights come up just after the first screen. */
export function raiseLights(): void {
  requestAnimationFrame(() => setTimeout(() => (lights.areUp = true), 100));
}
