import font from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline';
import mathsFont from '@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2?inline';
import { escapeUTF8 } from 'entities/escape';
import latexRules from 'temml/dist/Temml-Local.css?raw';
import diagramStyle from '../../diagrams/diagram.css?raw';
import type { Value } from '../../messages/message';
import mathsStyle from '../../messages/maths.css?raw';
import type { Words } from '../../messages/words';
import worksheetStyle from './worksheet.css?raw';

const LATEX_STYLE = `${latexRules} @font-face { font-family: Maths; src: url(${mathsFont}) } math { font-family: Maths }`;

export const asHtml = (value: Value, words: Words): string => escapeUTF8(words.say(value));

/**
 * Wraps HTML in a document for printing. The document can run no script, and loads only the app's own styles, fonts and pictures.
 */
export const htmlDocument = (title: Value, body: string, words: Words, style = worksheetStyle): string =>
  `<!doctype html><html lang="${words.locale}"><meta charset="utf-8">
    <title>${asHtml(title, words)}</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self'">
    <link rel="stylesheet" href="/assets/chinese.css">
    <style>
      @font-face { font-family: Outfit; font-weight: 100 900; src: url(${font}) }
      ${mathsStyle} ${diagramStyle} ${style} ${body.includes('<math') ? LATEX_STYLE : ''}
    </style>
    ${body}`;
