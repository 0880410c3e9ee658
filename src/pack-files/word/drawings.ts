// Reads Word's drawings. A drawing may be a picture, in today's form or in the older VML. It may also be a chart, a shape
// or a text box, and only Word can draw those. They become pictures with no bytes, so that their question is marked as
// needing one.

import { descriptionAmong, isCaption, LARGEST_ICON, type DocumentPicture } from '../markup/pictures';
import { childNamed, childTags, tagsWithin, textWithin, type Tag } from '../markup/tree';
import { linksOf } from '../office-links';
import type { Zip } from '../zip';

export const DRAWING = /^(drawing|pict|object)$/;
const SHAPE = /^(pic:pic|wps:wsp|v:(shape|image|rect|roundrect|oval|line|polyline|arc|curve))$/;
const METAFILE = /\.[ew]m[fz]$/i;

/** Word measures drawings in English Metric Units. */
const UNITS_PER_PIXEL = 9525;
const PIXELS_PER_POINT = 4 / 3;
/** A floating picture that begins within this many pixels of its paragraph is beside that paragraph. */
const NEAR = { above: 40, below: 80 };
/** A shape that is this flat and this long is a rule, or a line to write on. */
const RULE = { thickest: 4, shortest: 150 };

/** The outermost matching tags. Word keeps a second copy of a drawing for older programs, and that copy is skipped. */
const shownWithin = (parent: Tag, names: RegExp): Tag[] =>
  childTags(parent).flatMap((tag) =>
    names.test(tag.name) ? [tag] : tag.name === 'mc:Fallback' ? [] : shownWithin(tag, names),
  );

const attributesOf = (parent: Tag | undefined, name: string): Tag['attributes'] =>
  tagsWithin(parent, name)[0]?.attributes ?? {};

const floatAt = (pixelsDown: number): DocumentPicture['float'] =>
  pixelsDown >= -NEAR.above && pixelsDown <= NEAR.below ? 'near' : 'far';

function floatOf(
  drawing: Tag,
  { attributes: { style = '' } }: Pick<Tag, 'attributes'>,
): DocumentPicture['float'] {
  const anchor = childNamed(drawing, 'wp:anchor');
  if (anchor) {
    const [position] = tagsWithin(anchor, 'wp:positionV');
    const isByParagraph = /^(paragraph|line)$/.test(position?.attributes.relativeFrom ?? '');
    return isByParagraph
      ? floatAt(Number(textWithin(childNamed(position, 'wp:posOffset'))) / UNITS_PER_PIXEL)
      : 'far';
  }
  if (!/position: ?absolute/.test(style)) return undefined;
  if (/vertical-relative: ?(page|margin)/.test(style)) return 'far';
  return floatAt(Number(/margin-top: ?(-?[\d.]+)pt/.exec(style)?.[1] ?? 0) * PIXELS_PER_POINT);
}

/** A negative crop only adds a margin. A picture that is cut to an outline, such as an oval, counts as cropped. */
export function isAltered(shape: Tag): boolean {
  const { rot = '0', flipH, flipV } = attributesOf(shape, 'a:xfrm');
  const { cropleft, cropright, croptop, cropbottom } = attributesOf(shape, 'v:imagedata');
  const crops = [
    ...Object.values(attributesOf(shape, 'a:srcRect')),
    cropleft,
    cropright,
    croptop,
    cropbottom,
  ];
  return (
    crops.some((crop) => parseFloat(crop ?? '') > 0) ||
    Number(rot) !== 0 ||
    [flipH, flipV].some((flip) => flip === '1' || flip === 'true') ||
    !/rect/i.test(attributesOf(shape, 'a:prstGeom').prst ?? 'rect') ||
    /rotation: ?-?[\d.]*[1-9]|flip: ?[xy]/.test(shape.attributes.style ?? '')
  );
}

/** What a drawing adds to its paragraph. The caption of a floating picture may be a drawing of its own. */
export interface Drawn {
  picture?: DocumentPicture;
  caption?: string;
}

export class Drawings {
  private readonly paths: Map<string | undefined, string>;

  constructor(
    private readonly zip: Zip,
    documentPath: string,
  ) {
    this.paths = linksOf(zip, documentPath);
  }

  read(drawing: Tag): Drawn {
    const about = attributesOf(drawing, 'wp:docPr');
    const { cx, cy } = attributesOf(drawing, 'wp:extent');
    const [width, height] = [Number(cx) / UNITS_PER_PIXEL, Number(cy) / UNITS_PER_PIXEL];
    const shapes = shownWithin(drawing, SHAPE);
    const [first = { attributes: {} }] = shapes;
    const isRule = 'o:hr' in first.attributes || (height <= RULE.thickest && width >= RULE.shortest);
    if (isRule || about.hidden === '1' || attributesOf(drawing, 'adec:decorative').val === '1') return {};

    const parts = shapes.map((shape) => this.readShape(shape));
    const caption = parts.find((part) => part.caption)?.caption;
    const [only, ...others] = parts.flatMap(({ picture }) => picture ?? []);
    if (caption && !only) return { caption };
    // A group of shapes, such as a photograph with arrows on it, is not the same as any one of them.
    const picture = only && others.length === 0 ? only : { source: '', alt: '' };
    return {
      picture: {
        ...picture,
        alt: descriptionAmong(about.descr, picture.alt, about.title),
        caption,
        float: floatOf(drawing, first),
        isIcon: Math.max(width, height) <= LARGEST_ICON,
      },
    };
  }

  private readShape(shape: Tag): Drawn {
    const [box] = tagsWithin(shape, 'txbxContent');
    if (box) return this.readTextBox(box);
    // An SVG picture's own id is further in. This one names the PNG copy that Word keeps of it.
    const id =
      shape.name === 'pic:pic'
        ? attributesOf(shape, 'a:blip')['r:embed']
        : attributesOf(shape, 'v:imagedata')['r:id'];
    const source = this.paths.get(id ?? '') ?? '';
    return {
      picture: {
        source,
        bytes: source && !METAFILE.test(source) ? this.zip.bytes(source) : undefined,
        alt: descriptionAmong(attributesOf(shape, 'pic:cNvPr').descr, shape.attributes.alt),
        isAltered: isAltered(shape),
      },
    };
  }

  /** LibreOffice puts a picture and its caption in one text box, and Word gives a caption a box of its own. */
  private readTextBox(box: Tag): Drawn {
    const text = shownWithin(box, /^t$/).map(textWithin).join('').trim();
    const [inner, ...others] = shownWithin(box, DRAWING);
    const isFrame = others.length === 0 && (isCaption(text) || (inner !== undefined && text === ''));
    if (!isFrame) return { picture: { source: '', alt: '' } };
    return { picture: inner && this.read(inner).picture, caption: text || undefined };
  }
}
