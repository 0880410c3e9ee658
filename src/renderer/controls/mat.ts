// A mat is the background behind a picture's transparent parts. Most drawings are made for white paper, so the mat is
// light. A drawing that was made for a dark slide would vanish on it, and gets a dark mat instead.

/** Brightness runs from 0 to 255. */
const LIGHT_FROM = 200;
const DARK_BELOW = 70;

/** Whether a picture is mostly light ink on a transparent ground, with almost no dark ink. `pixels` are RGBA bytes. */
export function needsDarkMat(pixels: ArrayLike<number>): boolean {
  let [ink, light, dark] = [0, 0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const channel = (offset: number): number => pixels[at + offset] ?? 0;
    const brightness = 0.3 * channel(0) + 0.59 * channel(1) + 0.11 * channel(2);
    const opacity = channel(3) / 255;
    ink += opacity;
    if (brightness >= LIGHT_FROM) light += opacity;
    if (brightness < DARK_BELOW) dark += opacity;
  }
  const hasTransparentGround = ink < 0.9 * (pixels.length / 4);
  return hasTransparentGround && light > 0.4 * ink && dark < 0.01 * ink;
}
