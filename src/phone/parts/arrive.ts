/** Attach this to a new screen's heading. A screen reader then reads it, and the keyboard starts from it. */
export function arrive(heading: HTMLElement): void {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}
