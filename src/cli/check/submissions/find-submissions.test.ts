import { symlinkSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../running/scratch';
import { findSubmissions } from './find-submissions';
import { submissions, zipOf } from './submissions.test-support';

const { folderOf, remove } = submissions();
afterAll(remove);

const CODE = '#include <iostream>\nint main() {}\n';

/** Returns each row as its path relative to `base`, followed by the reason if it has no program. */
async function rowsOf(base, paths = [base], warn = () => {}) {
  const found = await findSubmissions(paths, warn);
  return found.value.map((row) =>
    [path.relative(base, row.path).replaceAll(path.sep, '/'), row.noProgram ?? []].flat().join(' - '),
  );
}

describe.each([
  ['a folder', (files) => folderOf(files)],
  ['a zip', (files) => path.join(folderOf({ 'All.ZIP': zipOf(files) }), 'All.ZIP')],
])('every student in %s gets a row', (_, download) => {
  test("Moodle's folders", async () => {
    const files = {
      'Ada_1_assignsubmission_file/MILLIONAIRE.CPP': CODE,
      'Ada_1_assignsubmission_file/report.pdf': '',
      'Ada_1_assignsubmission_onlinetext/onlinetext.html': '',
      'Bo_2_assignsubmission_file/a.zip': zipOf({
        'a/a.cpp': CODE,
        '__MACOSX/a/._a.cpp': '',
        'a/.vs/b.cpp': CODE,
      }),
      'Cy_3_assignsubmission_file/millionaire.cpp.txt': CODE,
      'Di_4_assignsubmission_file/a.zip': zipOf({ 'b.zip': zipOf({ 'c\\d.cc': CODE }) }),
      'Ed_5_assignsubmission_file/a.rar': 'Rar!',
      'Fay_6_assignsubmission_file/a.docx': zipOf({ 'word/document.xml': CODE }),
      'Gus_7_assignsubmission_file/': '',
      'Hal_8_assignsubmission_file/a.zip': zipOf({ 'a.cpp': CODE }).subarray(0, 40),
      'Ivy_9_assignsubmission_onlinetext/onlinetext.html': '',
      'Jo_10_assignsubmission_file/.DS_Store': '',
      '陳大文_11_assignsubmission_file/功課.cpp': CODE,
    };
    expect((await rowsOf(download(files))).map((row) => row.replace('_assignsubmission', ''))).toEqual([
      'Ada_1_file/MILLIONAIRE.CPP',
      'Bo_2_file/a.zip/a/a.cpp',
      'Cy_3_file/millionaire.cpp.txt',
      'Di_4_file/a.zip/b.zip/c/d.cc',
      "Ed_5_file - 'a.rar' is not a .zip, so unpack it yourself and check again.",
      "Fay_6_file - there is no C++ file, only 'a.docx'.",
      'Gus_7_file - it is empty.',
      "Hal_8_file - 'a.zip' cannot be unpacked: it is damaged, has a password, or is not an ordinary zip.",
      "Ivy_9_onlinetext - there is no C++ file, only 'onlinetext.html'.",
      'Jo_10_file - it is empty.',
      '陳大文_11_file/功課.cpp',
    ]);
  });

  test('the flat names of Canvas, Moodle and Blackboard, inside one more folder', async () => {
    const files = {
      'all/ada_1_10001_millionaire.cpp': CODE,
      'all/ada_1_10002_report.pdf': '',
      'all/bo_LATE_2_10003_millionaire.7z': '',
      'all/Cy_3_assignsubmission_file_marks.csv': '',
      'all/HW_di_attempt_2026-03-01-09-30-00.txt': 'A receipt',
      'all/HW_di_attempt_2026-03-01-09-30-00_a.cpp': CODE,
    };
    expect(await rowsOf(download(files))).toEqual([
      'all/ada_1_10001_millionaire.cpp',
      expect.stringMatching(/^all.bo_LATE.* - .*not a .zip/),
      expect.stringMatching(/^all.Cy_3.* - there is no C\+\+ file/),
      'all/HW_di_attempt_2026-03-01-09-30-00_a.cpp',
    ]);
  });

  test("a marker's own layout, whose own files are named and passed over", async () => {
    const files = {
      'A/ada/a.cpp': CODE,
      'A/bo/a': CODE,
      'A/cy/a.png': '',
      'di.cpp': '',
      'di.pdf': '',
      'ed.pdf': '',
      'marks.csv': '',
      'shared.h': '',
    };
    const [folder, warnings] = [download(files), []];
    expect(await rowsOf(folder, [folder], (text) => warnings.push(text))).toEqual([
      'A/ada/a.cpp',
      'A/bo/a',
      "A/cy - there is no C++ file, only 'a.png'.",
      'di.cpp',
      "ed.pdf - there is no C++ file, only 'ed.pdf'.",
    ]);
    expect(warnings).toEqual([expect.stringMatching(/^Passed over.*di\.pdf.*marks\.csv.*shared\.h'\.$/)]);
  });

  test("one student's own project is one row", async () => {
    const files = { 'p/p.sln': '', 'p/p/game.cpp': CODE, 'p/x64/p.pdb': '', 'p/CMakeFiles/id.cpp': CODE };
    expect(await rowsOf(download(files))).toEqual(['p/p/game.cpp']);
  });
});

test("a program's parts are its own student's, and each further main has a row", async () => {
  const folder = folderOf({
    'ada_1_10001_main.cpp': CODE,
    'ada_1_10002_game.cpp': '// int main()',
    'ada_1_10003_game.h': '',
    'bo_2_10004_old.cpp': CODE,
    'bo_2_10005_new.cpp': CODE,
    'bo_2_10006_newest.rar': '',
  });
  const { value } = await findSubmissions([folder], expect.unreachable);
  const boNotes = [expect.stringContaining('newest.rar'), expect.stringContaining('one of 2 C++ files')];
  expect(value.map(({ file, parts, notes }) => [file.name, parts.map(({ name }) => name), notes])).toEqual([
    ['ada_1_10001_main.cpp', ['ada_1_10003_game.h', 'ada_1_10002_game.cpp'], []],
    ['bo_2_10004_old.cpp', [], boNotes],
    ['bo_2_10005_new.cpp', [], boNotes],
  ]);
});

test.each([
  ['utf8', '陳大文的功課'],
  ['big5', '陳大文的程式設計功課'],
  ['gbk', '张伟的程序设计作业'],
])('names in a zip that does not say that they are %s', async (encoding, name) => {
  const bytes = iconv.encode(name, encoding).toString('latin1');
  const standIn = 'x'.repeat(bytes.length);
  const zip = Buffer.from(
    zipOf({ [`${standIn}.cpp`]: CODE })
      .toString('latin1')
      .replaceAll(standIn, bytes),
    'latin1',
  );
  expect(await rowsOf(folderOf({ 'a.zip': zip }))).toEqual([`a.zip/${name}.cpp`]);
});

describe('a zip past a limit is refused, and costs no other student a row', () => {
  const many = (count, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.cpp`, content]));
  const nested = (depth) => (depth === 0 ? zipOf({ 'a.cpp': CODE }) : zipOf({ 'a.zip': nested(depth - 1) }));
  test.each([
    ['leads out of it', () => zipOf({ 'a/../../a.cpp': CODE })],
    ['leads out of it', () => zipOf({ '..\\a.cpp': CODE })],
    ['over 1000 characters', () => zipOf({ [`${'a/'.repeat(500)}a.cpp`]: CODE })],
    ['limit of 5000 files', () => zipOf(many(5001, ''))],
    ['limit of 50 MB unpacked', () => zipOf(many(51, Buffer.alloc(2 ** 20)))],
    ['limit of 4 zips', () => nested(3)],
  ])('%s', async (words, make) => {
    const folder = folderOf({ 'all.zip': zipOf({ 'ada.zip': make(), 'bo.zip': nested(2) }) });
    expect(await rowsOf(folder)).toEqual([
      expect.stringMatching(`^all.zip/ada.zip - .*${words}`),
      'all.zip/bo.zip/a.zip/a.zip/a.cpp',
    ]);
  });

  test('a source of over 1 MB is not unpacked', async () => {
    const folder = folderOf({ 'a.zip': zipOf({ 'a.cpp': Buffer.alloc(2 ** 20 + 1) }) });
    const { value } = await findSubmissions([folder], expect.unreachable);
    expect(value).toMatchObject([
      { file: { content: { reason: expect.stringContaining('limit of 1 MB') } } },
    ]);
  });
});

test('wildcards that the shell has left alone are expanded', async () => {
  const names = [
    'set [1]/10.cpp',
    'set [1]/9.CPP',
    'set [1]/._9.cpp',
    'set [1]/a.pdf',
    'set 2/9.cpp',
    'settings',
  ];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, ''])));
  const found = (pattern) => rowsOf(folder, [path.join(folder, pattern)]);
  expect(await found('set [1]/*.cpp')).toEqual(['set [1]/9.CPP', 'set [1]/10.cpp']);
  expect((await found('set*/?.cpp')).sort()).toEqual(['set 2/9.cpp', 'set [1]/9.CPP']);
  expect(await found('set [1]/*')).toEqual([
    'set [1]/9.CPP',
    'set [1]/10.cpp',
    expect.stringContaining('a.pdf - '),
  ]);
});

test('a folder gives each program once, however many paths lead to it', async () => {
  const names = ['b/10.cpp', 'b/9.CPP', 'b/._9.cpp', '.git/a.cpp', 'notes.txt'];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, 'text'])), 0o755);
  // Wine has no junctions.
  if (!process.env.WINE_PROGRAMS) symlinkSync(folder, path.join(folder, 'b', 'loop'), 'junction');
  expect(await rowsOf(folder, [folder, path.join(folder, 'b/10.cpp'), folder])).toEqual([
    'b/9.CPP',
    'b/10.cpp',
  ]);
});

test.skipIf(IS_WINDOWS)(
  "a student's link takes neither another's program nor the marker's file",
  async () => {
    const [folder, own] = [
      folderOf({ 'ada/': '', 'bo/': '', 'cy/a.cpp': CODE }),
      folderOf({ 'a.cpp': CODE }),
    ];
    symlinkSync('../cy/a.cpp', path.join(folder, 'ada/a.cpp'));
    symlinkSync(path.join(own, 'a.cpp'), path.join(folder, 'bo/a.cpp'));
    expect(await rowsOf(folder)).toEqual([
      'ada - it is empty.',
      "bo - 'a.cpp' is a link, which is not followed.",
      'cy/a.cpp',
    ]);
  },
);
