// Checks the assignment's rules that playing cannot test: the file's name, its heading comment and the use of standard
// C++. The results are notes for the teacher to consider, and do not make a program fail.
import type { Build } from './compile';
import { codeWithoutComments, includesIn, sourceText } from '../submissions/cpp-text';
import { originalNameOf } from '../submissions/download-names';
import type { FileEntry } from '../submissions/entry';

const REQUIRED_NAME = 'millionaire.cpp';
const MOST_EXTENSIONS = 3;
const LEADING_COMMENTS = /^(?:\s*(?:\/\/.*|\/\*[^]*?\*\/))+/;
/** Any byte outside ASCII counts, because it may be part of a letter in another script. */
const LETTER_OR_DIGIT = /[a-z\d\x80-\xff]/i;
/** The standard headers that come from C. Every other standard header has no extension and no folder. */
const C_HEADERS = new Set(
  `assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic
   stdbool stddef stdint stdio stdlib string tgmath time uchar wchar wctype`
    .split(/\s+/)
    .map((name) => `${name}.h`),
);
const SYSTEM_COMMAND = /\bsystem\s*\(\s*"[^"\n]{0,40}"\s*\)/g;

function nonStandardUses(code: string): string[] {
  const headers = includesIn(code)
    .filter(({ name, isQuoted }) => !isQuoted && /[./\\]/.test(name) && !C_HEADERS.has(name))
    .map(({ name }) => `<${name}>`);
  return [...headers, ...(code.match(SYSTEM_COMMAND) ?? [])];
}

export function sourceNotes(
  source: FileEntry,
  { files, extensions }: Pick<Build, 'files' | 'extensions'>,
): string[] {
  const notes: string[] = [];
  const name = originalNameOf(source.name);
  if (name !== REQUIRED_NAME) notes.push(`The file is named '${name}', not '${REQUIRED_NAME}'.`);
  if (
    source.content.ok &&
    !LETTER_OR_DIGIT.test(LEADING_COMMENTS.exec(sourceText(source.content.value))?.[0] ?? '')
  ) {
    notes.push('The file does not start with a heading comment.');
  }
  const uses = new Set(
    files.flatMap(({ content }) => (content.ok ? nonStandardUses(codeWithoutComments(content.value)) : [])),
  );
  if (uses.size > 0)
    notes.push(`Not standard C++: it uses ${[...uses].slice(0, MOST_EXTENSIONS).join(', ')}.`);
  for (const remark of extensions.slice(0, MOST_EXTENSIONS)) {
    notes.push(`Not standard C++: ${remark.replace('warning: ', '').replace(/ \[\S+$/, '')}.`);
  }
  return notes;
}
