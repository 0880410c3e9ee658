import ANY_FONT from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?url';

const CHINESE_CHARACTERS = 'U+2E80-9FFF, U+F900-FAFF, U+FE30-FE4F, U+FF00-FFEF, U+20000-3FFFF';

export const loadChineseFont = (): Promise<unknown> => import('../styles/chinese.css');

/**
 * Names and packs may be Chinese in any language. The browser loads a face when it first meets a character in the
 * face's range, in a text field too, so this stand-in tells us when the real type is needed.
 */
export function watchForChinese(): void {
  const standIn = new FontFace('Chinese stand-in', `url(${ANY_FONT})`, { unicodeRange: CHINESE_CHARACTERS });
  document.fonts.add(standIn);
  void standIn.loaded.then(loadChineseFont);
}
