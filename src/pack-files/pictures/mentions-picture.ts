// Recognises words that point at a picture. Such a question stays out of games until it has one, so a false alarm has a
// cost. The word "map" or "figure" is never enough: the text must point at a particular one.

const SEEN = '(?:picture|image|photo|photograph|diagram|graph|map|chart|drawing|illustration)';
const EN = String.raw`(?:(?:bar|pie|line|circuit|venn|ray|scatter) )?(?:${SEEN}|figure)s?\b(?! of speech)`;
const ES = String.raw`(?:imagen|figura|foto|fotograf[ií]a|diagrama|gr[aá]fic[oa]|mapa|dibujo|esquema|ilustraci[oó]n)\b(?! (?:ret[oó]rica|literaria|hist[oó]rica))`;
/** Words such as 图书馆 (library) and 图形 (shape) begin with the character for a picture. */
const ZH = '[图圖](?![书書形案标標腾騰灵靈层層像])';

const POINTS_AT_PICTURE = new RegExp(
  [
    String.raw`\b(?:this ${SEEN}\b|(?:the following|the above|the attached|in this) ${EN})`,
    String.raw`\b(?:the|this) ${EN},? (?:(?:above|below)\b(?! (?:the|an?|which|sea|\d+)\b)|(?:shows|shown|opposite|on the (?:left|right))\b)`,
    String.raw`\b(?:look(?:ing)? at|study|refer(?:ring)? to|see|(?:shown|marked|labell?ed) (?:\w )?(?:in|on)) the ${EN}(?! of\b)`,
    String.raw`\b(?:in|from|use|using) the (?:picture|photo|photograph|diagram)\b(?! (?:of|editor|app)\b)`,
    String.raw`\bin the figure,|\b(?:fig\.|figure|figura) ?\d{1,2}(?:\.\d+)? (?:shows|muestra)|\b(?:in|see|at|en la) (?:fig\.|figure|figura) ?\d|\bpictured (?:here|above|below)`,
    String.raw`\b(?:est[ae]|siguiente) ${ES}|\b(?:observa|observe|mira|mire|f[ií]jate en|seg[uú]n) (?:el|la) ${ES}(?! de\b)`,
    String.raw`\b(?:el|la|del) ${ES} (?:muestra|siguiente|adjunt[oa]|de (?:abajo|arriba))|\b(?:en|de) la (?:imagen|foto|ilustraci[oó]n)\b(?! de)|\ben la figura,`,
    String.raw`\b(?:señalad|marcad)[oa]s? en (?:el|la) ${ES}`,
    String.raw`\bdiese[ms] bild\b|\bcette (?:image|photo)\b|\bn?esta imagem`,
    String.raw`(?<![例比譬])如${ZH}|(?<![以网網线線])[下上]${ZH}|[左右附看见見]${ZH}|(?:^|[，。、\s在])[图圖]片?中|[图圖]所示`,
    String.raw`(?:这|這)[张張幅](?:[图圖]|照片|相片|地[图圖])|(?:[观觀]察|根[据據])(?:以下|下面的?|下列)?(?:地?${ZH}|照片|相片)`,
    String.raw`<img\s[^<>]{0,200}src=|!\[[^\]]{0,200}\]\(`,
  ].join('|'),
  'i',
);

export const mentionsPicture = (text: string): boolean => POINTS_AT_PICTURE.test(text);
