import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { ok, unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { drawPng, flag, pngChunk } from '../../picture-files/drawings.test-support';
import { smallDisk } from '../folder.test-support';
import { launch, relaunch } from '../saves.test-support';
import { Media } from './media';

const fileOf = (copy, { file }) => path.join(copy.folder, 'media', file);

const withComment = (png) =>
  Buffer.concat([png.subarray(0, -12), pngChunk('tEXt', Buffer.from('Place\0Home')), png.subarray(-12)]);

/** A store whose page redraws every picture as flag 9. */
function redrawing(copy) {
  const redraw = vi.fn(async () => ok(withComment(flag(9))));
  return { redraw, media: new Media(copy.storage, copy.clock, redraw) };
}

test('a picture is stored once, under its hash, and is there at the next launch', async () => {
  const copy = launch();
  const [first, second] = [unwrap(await copy.media.add(flag(1))), unwrap(await copy.media.add(flag(1)))];
  copy.media.holds.releaseAll();
  expect([first, fs.readdirSync(path.join(copy.folder, 'media'))]).toEqual([second, [first.file]]);
  expect([first.width, first.height, relaunch(copy).media.read(first.file)]).toEqual([300, 200, flag(1)]);
});

test.each([
  ['has metadata', withComment(flag(1))],
  ['has something after its end', Buffer.concat([flag(1), Buffer.from('more')])],
  ['is too wide', drawPng(1601, 1, () => [0, 0, 0])],
])('a picture that %s is stored as it was redrawn, with no metadata', async (_how, bytes) => {
  const { media } = redrawing(launch());
  expect(media.read(unwrap(await media.add(bytes)).file)).toEqual(flag(9));
});

test('one that needs no change keeps its bytes, so it is the same after any number of computers', async () => {
  const { media, redraw } = redrawing(launch());
  expect(media.read(unwrap(await media.add(flag(1))).file)).toEqual(flag(1));
  // It is still decoded, because only that shows whether it is damaged.
  expect(redraw).toHaveBeenCalledOnce();
});

test('neither an original nor its stored copy is decoded a second time', async () => {
  const { media, redraw } = redrawing(launch());
  const first = await media.add(withComment(flag(1)));
  expect([await media.add(withComment(flag(1))), await media.add(flag(9))]).toEqual([first, first]);
  expect(redraw).toHaveBeenCalledOnce();
});

test('a damaged file reads as missing, and adding the picture again mends it', async () => {
  const copy = launch();
  const picture = unwrap(await copy.media.add(flag(1)));
  fs.writeFileSync(fileOf(copy, picture), flag(2));
  expect(copy.media.read(picture.file)).toBeNull();
  await copy.media.add(flag(1));
  expect(copy.media.read(picture.file)).toEqual(flag(1));
});

test('only the name of a picture can be read', async () => {
  const copy = launch();
  const { file } = unwrap(await copy.media.add(flag(1)));
  expect(['../primetime.db', `../media/${file}`, ''].map((name) => copy.media.read(name))).toEqual([
    null,
    null,
    null,
  ]);
});

test('a full disk is named, and leaves no part of the picture', async ({ skip }) => {
  const disk = smallDisk(1);
  if (!disk) return skip();
  const copy = launch(path.join(disk, 'saves'));
  const { file } = unwrap(await copy.media.add(flag(1)));
  expect(() => fs.writeFileSync(path.join(disk, 'filler'), Buffer.alloc(2 ** 20))).toThrow('ENOSPC');
  const { reason } = await copy.media.add(flag(2));
  expect(english.say(reason)).toBe('The picture could not be saved. The disk is full.');
  copy.media.holds.releaseAll();
  // The library removes its temporary file in the background.
  await expect.poll(() => fs.readdirSync(path.join(copy.folder, 'media'))).toEqual([file]);
});

test('nothing is written into the folder of a newer release', async () => {
  const first = launch();
  fs.writeFileSync(path.join(first.folder, 'settings.json'), '{"format":99}');
  const copy = relaunch(first);
  expect(english.say((await copy.media.add(flag(1))).reason)).toContain('is from a newer Primetime');
  expect(fs.existsSync(path.join(copy.folder, 'media'))).toBe(false);
});
