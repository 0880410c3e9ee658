/** The scenery takes longer to paint than the controls do, so its lights come up just after the first screen. */
export const lights = $state({ areUp: false });

requestAnimationFrame(() => setTimeout(() => (lights.areUp = true), 100));
