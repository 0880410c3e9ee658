import { expect, test } from 'vitest';
import { flag, pngChunk } from './drawings.test-support';
import { withoutMetadata } from './metadata';

const segment = (marker, text) => Buffer.from([0xff, marker, 0, text.length + 2, ...Buffer.from(text)]);
const [START, END] = [Buffer.from([0xff, 0xd8]), Buffer.from([0xff, 0xd9])];
/** Its data has an escaped 0xff and a restart, neither of which ends it. */
const SCAN = Buffer.concat([segment(0xda, 'scan'), Buffer.from([1, 0xff, 0, 2, 0xff, 0xd3, 3])]);
const HEAD = Buffer.concat([
  segment(0xe0, 'JFIF\0.........'),
  segment(0xdb, 'table'),
  segment(0xc2, 'frame'),
]);
const JPEG = Buffer.concat([START, HEAD, SCAN, SCAN, END]);

test('a JPEG loses its EXIF data, a thumbnail, a comment between scans and a film after its end', () => {
  const [exif, thumbnail] = [segment(0xe1, 'Exif place'), segment(0xe0, 'JFXX\0 and a thumbnail')];
  const parts = [
    START,
    exif,
    thumbnail,
    HEAD,
    SCAN,
    segment(0xfe, 'comment'),
    SCAN,
    END,
    Buffer.from('film'),
  ];
  expect(withoutMetadata(Buffer.concat(parts))).toEqual(JPEG);
});

test('a PNG loses its text, its EXIF data and a chunk of an unknown kind', () => {
  const chunks = ['tEXt', 'eXIf', 'zzZz'].map((type) => pngChunk(type, Buffer.from('place')));
  const png = flag(1);
  expect(withoutMetadata(Buffer.concat([png.subarray(0, 33), ...chunks, png.subarray(33)]))).toEqual(png);
});

test.each([
  ['JPEG', JPEG],
  ['PNG', flag(1, 6)],
])('a %s that is cut short anywhere gives nothing', (_format, bytes) => {
  const results = Array.from(bytes, (_, length) => withoutMetadata(bytes.subarray(0, length)));
  expect(new Set(results)).toEqual(new Set([null]));
});
