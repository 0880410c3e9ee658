// A picture in a document, and the rules for describing it that Word, HTML and Markdown share.

export interface DocumentPicture {
  /** Where the file keeps the picture. Two uses of one picture have the same source. A drawn shape has an empty one. */
  source: string;
  /** A link, a chart or a drawn shape has no bytes. */
  bytes?: Uint8Array;
  alt: string;
  caption?: string;
  /** Whether the document crops, turns or flips it, so that its bytes show something else than the author saw. */
  isAltered?: boolean;
  /** Set if it floats. It is `near` if it is drawn beside the paragraph that holds it, and `far` if it may be anywhere. */
  float?: 'near' | 'far';
  isIcon?: boolean;
}

/** A picture, and its offset in its paragraph's text. */
export type PlacedPicture = DocumentPicture & { at: number };

/** A picture that is shown at no more than this many pixels each way is an icon. */
export const LARGEST_ICON = 32;

const LONGEST_DESCRIPTION = 5000;
const AUTOMATIC_NAME =
  /^(?:picture|image[mn]?|img|graphic|grafik|bild|immagine|рисунок|[图圖]片|alt text|\*)?[ _-]?\d*$|^(?:image result for|resultado de imagen) /i;
const FILE_NAME =
  /^(?:[a-z]:\\|\\\\|(?:https?|file|cid|data):)|\.(?:png|jpe?g|gif|webp|svg|bmp|tiff?|[ew]mf)$/i;
/** Word adds a remark of this kind to a description that it wrote itself. */
const MACHINE_REMARK =
  /\n\n.*(?:automatically generated|AI-generated|generad[ao] (?:autom|por IA)|自[动動](?:生成|產生)|AI ?(?:生成|產生)).*$/s;

/** Picks the first text that describes a picture. A program's name for it, or a file's path, describes nothing. */
export const descriptionAmong = (...texts: (string | undefined)[]): string =>
  texts
    .map((text = '') =>
      text.slice(0, LONGEST_DESCRIPTION).replace(MACHINE_REMARK, '').replace(/\s+/g, ' ').trim(),
    )
    .find((text) => !AUTOMATIC_NAME.test(text) && !FILE_NAME.test(text)) ?? '';

/** The name of a numbered figure, such as "Fig. 2.1" or "图3". Its group is the number. */
export const FIGURE_NAME = String.raw`(?:(?<!\p{Script=Latin})(?:fig(?:ur[ea])?|diagrama?|picture|image[mn]?|photo|graph|map|illustration|ilustraci[oó]n|abb(?:ildung)?|рис(?:унок)?)\.?|[图圖])\s?(\d{1,3}(?:[.-]\d{1,3})?[a-z]?|[一二三四五六七八九十]{1,3})`;
const OPENS_WITH_NAME = new RegExp(String.raw`^\s*[(（]?${FIGURE_NAME}[)）]?`, 'iu');
const LONGEST_CAPTION = 200;

/** Whether a text is a caption such as "Figure 1: A leaf". The sentence "Figure 1 shows a leaf" is not one. */
export function isCaption(text: string): boolean {
  const [name] = (text.length <= LONGEST_CAPTION && OPENS_WITH_NAME.exec(text)) || [];
  return (
    !!name &&
    /^(?:\s*$|\s?[.:：–—-]|\s+[\p{Lu}\p{Lo}(])/u.test(text.slice(name.length)) &&
    !/[?？]/.test(text)
  );
}
