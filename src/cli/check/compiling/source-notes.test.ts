import { expect, test } from 'vitest';
import { sourceNotes } from './source-notes';

function notesOf(name, text) {
  const file = { name, content: { ok: true, value: Buffer.from(text) } };
  return sourceNotes(file, { files: [file], extensions: [] });
}

test.each([
  ['millionaire.cpp', '// Ada Chan\n#include <iostream>\n#include <math.h>\n#include "game.h"'],
  ['chanada_LATE_12_345678_millionaire-2.cpp', '\uFEFF\r\n/*****\r\n * 陳大文\r\n */'],
  [
    'Ada Chan_12_assignsubmission_file_millionaire.cpp',
    '//////\n// Ada\n// #include <conio.h>\n/* system("cls") */',
  ],
  ['millionaire.cpp', Buffer.from('\uFEFF// Ada', 'utf16le')],
])('%s keeps the rules with %j', (name, text) => expect(notesOf(name, text)).toEqual([]));

test.each([
  ['Millionaire.CPP', '// Ada', "The file is named 'Millionaire.CPP', not 'millionaire.cpp'."],
  ['chanada_12_345678_main.cpp', '// Ada', "The file is named 'main.cpp', not 'millionaire.cpp'."],
  ['millionaire.cpp', '#include <iostream>\n// Ada', 'The file does not start with a heading comment.'],
  ['millionaire.cpp', '/* ---- */ int a;', 'The file does not start with a heading comment.'],
  [
    'millionaire.cpp',
    '// Ada\n#include <bits/stdc++.h>\n # include<windows.h>\nauto a = "//"; int b = system("pause");',
    'Not standard C++: it uses <bits/stdc++.h>, <windows.h>, system("pause").',
  ],
])('%s gets a note for %j', (name, text, note) => expect(notesOf(name, text)).toEqual([note]));
