import { plainTextOf, type PlainText } from '../markup/document';
import { textOfHtml } from '../markup/html';
import { documentOfMarkdown } from '../markup/text';

const SURELY_HTML =
  /<\/(p|b|i|u|em|strong|span|div|sub|sup)>|<img\s[^<>]{0,200}src=|&(\w{2,8}|#\d{2,6});|\S<br ?\/?>/i;

/**
 * Converts text in one of Moodle's formats to plain text. The default format allows HTML, but a lone `<b>` there may be
 * what the question is about. So it is read as HTML only if it has a closing tag, an entity or a similar sure sign.
 */
export function fromMoodleText(text: string, format = 'moodle'): PlainText {
  if (format === 'markdown') return plainTextOf(documentOfMarkdown(text.trim()));
  const isHtml = format === 'html' || (format.startsWith('moodle') && SURELY_HTML.test(text));
  return isHtml ? textOfHtml(text) : { text: text.trim(), hasPicture: false };
}
