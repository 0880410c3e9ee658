import ANY_FONT from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?url';

const CHINESE_CHARACTERS = 'U+2E80-9FFF, U+F900-FAFF, U+FE30-FE4F, U+FF00-FFEF, U+20000-3FFFF';

export const loadChineseFont = (): Promise<unknown> => import('../styles/chinese.css');

/**
 * Loads the Chinese font when the first Chinese character is drawn, which can happen in any language through a name or
 * a pack. The browser loads a font face when it first meets a character in that face's range, even in a text field. So
 * a placeholder face with the Chinese ranges tells us when the real font is needed.
 */
export function watchForChinese(): void {
  const standIn = new FontFace('Chinese stand-in', `url(${ANY_FONT})`, { unicodeRange: CHINESE_CHARACTERS });
  document.fonts.add(standIn);
  void standIn.loaded.then(loadChineseFont);
}
