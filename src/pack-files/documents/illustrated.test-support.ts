// Writes documents that have pictures, and reads back which question got which. Picture n is n pixels wide.

import { strToU8 } from 'fflate';
import { drawPng } from '../../picture-files/drawings.test-support';
import { docxOf, read } from '../files.test-support';
import { isCandidate, type Contents } from '../reading';

const drawn = new Map<number, Buffer>();

function pngOf(number: number): Buffer {
  const png = drawn.get(number) ?? drawPng(number, 1, () => [0, 0, 0, 255]);
  drawn.set(number, png);
  return png;
}

export const dataAddressOf = (number: number): string =>
  `data:image/png;base64,${pngOf(number).toString('base64')}`;

export const picOf = (number: number, settings = ''): string =>
  `<pic:pic><pic:blipFill><a:blip r:embed="p${number}"/></pic:blipFill>${settings}</pic:pic>`;

export const inline = (content: string, about = ''): string =>
  `<w:drawing><wp:inline><wp:docPr name="Picture 1" ${about}/>${content}</wp:inline></w:drawing>`;

export const floating = (content: string, from = 'paragraph'): string =>
  `<w:drawing><wp:anchor><wp:positionV relativeFrom="${from}"><wp:posOffset>0</wp:posOffset></wp:positionV>${content}</wp:anchor></w:drawing>`;

/** In a line, `{2}` is picture 2, and `{~2}` is the same picture floating. */
const PICTURE = /\{(~?)(\d+)\}/g;

/** Writes a line as a paragraph of Word's. A line that begins with `# ` is a heading. It may hold a drawing's XML. */
export function paragraphOf(line: string): string {
  if (line.startsWith('<w:tbl>')) return line;
  const style = line.startsWith('# ') ? '<w:pPr><w:pStyle w:val="h"/></w:pPr>' : '';
  const content = line
    .replace(/^# /, '')
    .replace(PICTURE, (_, floats: string, number: string) =>
      (floats ? floating : inline)(picOf(Number(number))),
    )
    .replace(/^[^<]+|(?<=>)[^<>]+$|(?<=<\/w:drawing>)[^<]+/g, '<w:t>$&</w:t>');
  return `<w:p>${style}<w:r>${content}</w:r></w:p>`;
}

export const tableOf = (...rows: string[][]): string =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell.split('\n').map(paragraphOf).join('')}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

/** The file also has the ids `link`, for a picture on the web, and `emf`. */
export function wordOf(lines: string[]): Uint8Array {
  const body = lines.map(paragraphOf).join('');
  const numbers = [...new Set(body.match(/(?<="p)\d+/g))].map(Number);
  const links = [
    ...numbers.map((number) => `<Relationship Id="p${number}" Target="media/${number}.png"/>`),
    '<Relationship Id="link" Target="https://example.invalid/a.png" TargetMode="External"/>',
    '<Relationship Id="emf" Target="media/a.emf"/>',
  ];
  return docxOf(body, {
    'word/styles.xml': strToU8(
      '<w:styles><w:style w:styleId="h"><w:name w:val="heading 1"/></w:style></w:styles>',
    ),
    'word/_rels/document.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
    'word/media/a.emf': new Uint8Array(88),
    ...Object.fromEntries(numbers.map((number) => [`word/media/${number}.png`, pngOf(number)])),
  });
}

export const markdownOf = (lines: string[]): Contents => ({
  text: lines.join('\n').replace(PICTURE, (_, __, number: string) => `![](${dataAddressOf(Number(number))})`),
});

export const htmlOf = (lines: string[]): Contents => ({
  text: '',
  html: lines
    .map((line) => (line.startsWith('# ') ? `<h1>${line.slice(2)}</h1>` : `<div>${line || '<br>'}</div>`))
    .join('')
    .replace(PICTURE, (_, __, number: string) => `<img src="${dataAddressOf(Number(number))}">`),
});

/** For each question, the number of its picture or `-`, then any flag. For anything left out, the reason. */
export async function placesIn(contents: Contents): Promise<string> {
  const places = (await read(contents)).items.map((item) => {
    if (!isCandidate(item)) return item.reason.id.replace('packSkip.', '');
    if (item.needsPicture) return 'needed';
    return [item.picture?.width ?? '-', item.flag?.id.replace('packFlag.', '')].filter(Boolean).join(' ');
  });
  return places.join(', ');
}
