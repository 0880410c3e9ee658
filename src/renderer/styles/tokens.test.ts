import fs from 'node:fs';
import { expect, test } from 'vitest';
import { COLOUR_SCHEMES } from '../../engine/hosting/limits';

const css = fs.readFileSync('src/renderer/styles/tokens.css', 'utf8');

function coloursUnder(selector) {
  const [block] = css.slice(css.indexOf(`${selector} {`)).split('}');
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]),
  );
}

/** Relative luminance and contrast, as WCAG 2.2 defines them. */
function luminance(hex) {
  const [red, green, blue] = hex
    .match(/../g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

// axe cannot judge text over the backdrop's gradients, so the colours are checked here.
test.each(COLOUR_SCHEMES.filter((scheme) => scheme !== 'studio'))(
  'in the %s scheme, every colour of text meets AA on every background',
  (scheme) => {
    const colours = { ...coloursUnder(':root'), ...coloursUnder(`[data-scheme='${scheme}']`) };
    for (const text of ['text', 'muted', 'scheme-accent', 'gold', 'right', 'wrong', 'sky'])
      for (const ground of ['night', 'scheme-wall', 'panel', 'raised'])
        expect(contrast(colours[text], colours[ground]), `${text} on ${ground}`).toBeGreaterThanOrEqual(4.5);
  },
);
