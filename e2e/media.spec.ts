import fs from 'node:fs';
import path from 'node:path';
import { pictureUrl } from '../src/contract/media';
import { USUAL_PLAN } from '../src/engine/hosting/plan';
import { english } from '../src/messages/words';
import { expect, test } from './primetime';
import {
  addPicture,
  asFromPhone,
  BAD_PICTURES,
  DRAWINGS,
  flag,
  photograph,
  PLACE_OF_PHOTOGRAPH,
  tryToAddPicture,
} from './test-pictures';

const storedFile = (primetime, { file }) => path.join(primetime.saves, 'media', file);

async function valueOf(primetime, name, request) {
  const reply = await primetime.call(name, request);
  expect(reply, name).toMatchObject({ ok: true });
  return reply.value;
}

/** Says which of the pictures a page can load. It keeps each image, so that Chromium's cache keeps it too. */
const loadable = (page, pictures) =>
  page.evaluate((urls) => {
    const images = urls.map((src) => Object.assign(new Image(), { src }));
    (window.kept ??= []).push(images);
    return Promise.all(
      images.map((image) =>
        image.decode().then(
          () => true,
          () => false,
        ),
      ),
    );
  }, pictures.map(pictureUrl));

/** The colours near a picture's top left and bottom left corners. */
const leftCornersOf = (page, picture) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(10, 10).getContext('2d');
    context.drawImage(image, 0, 0, 10, 10);
    return [1, 8].map((y) => {
      const [red, , blue, alpha] = context.getImageData(1, y, 1, 1).data;
      return alpha === 0 ? 'clear' : red > blue ? 'red' : 'blue';
    });
  }, pictureUrl(picture));

const inDecoder = (primetime, script) =>
  primetime.app.evaluate(({ webContents }, script) => {
    const decoder = webContents.getAllWebContents().find((each) => each.getURL().endsWith('/decoder.html'));
    return script === 'crash' ? decoder.forcefullyCrashRenderer() : decoder.executeJavaScript(script);
  }, script);

test('pictures are redrawn or refused, and neither a crash nor a kill in adding one loses anything', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const jpeg = await photograph(primetime.page, { width: 1800, height: 600 });

  await test.step('a sideways photograph comes out upright and smaller, with no location', async () => {
    const file = path.join(primetime.folder, 'IMG_0001.JPG');
    fs.writeFileSync(file, asFromPhone(jpeg));
    await primetime.answerFileDialogs(file);
    const picture = await valueOf(primetime, 'addPicture', { from: 'chosen' });
    expect(picture).toEqual({ file: expect.stringMatching(/\.jpg$/), width: 533, height: 1600 });
    expect(await leftCornersOf(primetime.page, picture)).toEqual(['red', 'blue']);
    const stored = fs.readFileSync(storedFile(primetime, picture));
    expect([PLACE_OF_PHOTOGRAPH, 'Exif'].filter((text) => stored.includes(text))).toEqual([]);

    // A new install lacks the file, and gets the same one from a pack that was exported with it.
    fs.rmSync(storedFile(primetime, picture));
    expect(await loadable(primetime.page, [picture])).toEqual([false]);
    expect(await addPicture(primetime, stored)).toMatchObject(picture);
  });

  await test.step('a photograph becomes a JPEG, and a drawing a PNG of the same size', async () => {
    const png = await photograph(primetime.page, { width: 400, height: 300, type: 'image/png' });
    expect((await addPicture(primetime, png)).file).toMatch(/\.jpg$/);
    const drawing = await addPicture(primetime, Buffer.concat([DRAWINGS.transparent(), Buffer.from('more')]));
    expect(drawing).toMatchObject({ file: expect.stringMatching(/\.png$/), width: 500, height: 500 });
    expect(await leftCornersOf(primetime.page, drawing)).toEqual(['clear', 'clear']);
  });

  await test.step('each bad file gets its message', async () => {
    const cutJpeg = { bytes: () => jpeg.subarray(0, jpeg.length / 2), says: BAD_PICTURES.damaged.says };
    const file = path.join(primetime.folder, 'bad.png');
    await primetime.answerFileDialogs(file);
    for (const { bytes, says } of [cutJpeg, ...Object.values(BAD_PICTURES)]) {
      fs.writeFileSync(file, bytes());
      expect(english.say((await primetime.call('addPicture', { from: 'chosen' })).reason)).toContain(says);
    }
  });

  await test.step('the decoder has no bridge and no window, and its crash is only a refusal', async () => {
    expect(await inDecoder(primetime, 'typeof api + typeof require')).toBe('undefinedundefined');
    expect(await primetime.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
    await inDecoder(primetime, 'redrawPicture = () => new Promise(() => (window.isStuck = true)); null');
    const reply = tryToAddPicture(primetime, flag(1));
    await expect.poll(() => inDecoder(primetime, 'window.isStuck')).toBe(true);
    await inDecoder(primetime, 'crash');
    expect(english.say((await reply).reason)).toContain('could not open this picture');
    await addPicture(primetime, flag(1));
  });

  await test.step('after a kill while pictures are being added, every question has its picture', async () => {
    const packId = await valueOf(primetime, 'newPack');
    const pid = await primetime.app.evaluate(() => process.pid);
    await primetime.page.exposeFunction('kill', () => process.kill(pid, 'SIGKILL'));
    const closed = primetime.app.waitForEvent('close');
    const flags = Array.from({ length: 200 }, (_, number) => flag(number, 30).toString('base64'));
    const adding = primetime.page.evaluate(
      async ([packId, flags]) => {
        for (const [place, text] of flags.entries()) {
          const added = window.api.call('addPicture', { from: 'bytes', bytes: Uint8Array.fromBase64(text) });
          if (place === 5) void window.kill();
          const question = {
            text: 'Whose?',
            right: 'Ours',
            wrong: [],
            picture: { ...(await added).value, alt: '' },
          };
          await window.api.call('editPack', { packId, put: [{ id: `flag-${place}`, place, question }] });
        }
      },
      [packId, flags],
    );
    await expect(adding).rejects.toThrow(/closed|crashed/);
    await closed;
    await primetime.launch();
    const pictures = (await valueOf(primetime, 'openPack', { packId })).entries.map(
      ({ question }) => question.picture,
    );
    expect(pictures.length).toBeGreaterThanOrEqual(5);
    expect(await loadable(primetime.page, pictures)).toEqual(pictures.map(() => true));
  });
});

test('no window can load a later question’s picture, and a game keeps its own after its pack is erased', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { page } = primetime;
  const call = (name, request) => valueOf(primetime, name, request);
  const pictures = await Promise.all([1, 2, 3].map((number) => addPicture(primetime, flag(number))));
  const packId = await call('newPack');
  const put = pictures.map((picture, place) => ({
    ...{ id: `flag-${place}`, place },
    question: { text: 'Which flag is this?', right: `Land ${place}`, wrong: ['Atlantis'], picture },
  }));
  await call('editPack', { packId, put });
  const openInEditor = async () => {
    await call('openPack', { packId });
    expect(await loadable(page, pictures)).toEqual([true, true, true]);
  };

  const source = { from: 'random', setup: { show: 'millionaire', options: { mode: 'pack', packId } } };
  let game;
  const answerRightly = async () => {
    const { number, choices } = game.view.current;
    const move = choices.find(({ text }) => text === `Land ${number - 1}`).letter;
    game = await call('move', { gameId: game.id, turn: game.turn, move });
  };
  await test.step('solo, started and then resumed', async () => {
    await openInEditor();
    ({ game } = await call('start', { source }));
    expect(await loadable(page, pictures)).toEqual([true, false, false]);
    await answerRightly();
    await call('leave');
    await openInEditor();
    expect(await call('start', { source })).toHaveProperty('inTheWay');
    expect(await loadable(page, pictures)).toEqual([true, true, true]);
    await call('show', { gameId: game.id });
    expect(await loadable(page, pictures)).toEqual([true, true, false]);
    await call('leave');
  });

  await test.step('a worksheet gets its own, which gives the window none', async () => {
    const file = path.join(primetime.folder, 'sheet.pdf');
    await primetime.answerFileDialogs(file);
    await call('saveWorksheet', {
      source: { from: 'pack', packId },
      style: 'choices',
      count: 3,
      versions: 1,
      paper: 'A4',
      seed: '',
    });
    expect(fs.readFileSync(file, 'latin1').match(/\/Subtype \/Image\s+\/Width 300/g)).toHaveLength(3);
    expect(await loadable(page, pictures)).toEqual([true, true, false]);
  });

  let show;
  await test.step('hosted, on both screens', async () => {
    [primetime.projector] = await Promise.all([
      primetime.app.waitForEvent('window'),
      call('setProjector', { isOpen: true }),
    ]);
    await primetime.projector.getByRole('main').waitFor();
    await openInEditor();
    expect(await loadable(primetime.projector, pictures)).toEqual([false, false, false]);
    show = await call('startHosted', { ...USUAL_PLAN, from: 'pack', packId });
    await expect.poll(() => loadable(primetime.projector, pictures)).toEqual([true, false, false]);
    expect(await loadable(page, pictures)).toEqual([true, false, false]);
    await call('confirmPrivate');
    while (show.room.scene.question.number === 1)
      show = await call('hostMove', { gameId: show.id, turn: show.turn, move: { kind: 'next' } });
    await expect.poll(() => loadable(primetime.projector, pictures)).toEqual([true, true, false]);
    await call('leaveHosted', { gameId: show.id });
  });

  await test.step('with the pack and the show erased', async () => {
    const spare = await addPicture(primetime, flag(4));
    await call('editPack', {
      packId,
      put: [{ id: 'spare', place: 3, question: { ...put[0].question, picture: spare } }],
    });
    await call('deleteItem', { kind: 'pack', id: packId });
    await call('deleteItem', { kind: 'show', id: show.id });
    await call('eraseDeleted', {});
    expect(fs.existsSync(storedFile(primetime, spare))).toBe(false);
    game = await call('show', { gameId: game.id });
    await answerRightly();
    expect(await loadable(page, pictures)).toEqual([true, true, true]);
  });

  await primetime.quit({ backsUp: false });
  expect(new Set(primetime.errors.splice(0))).toEqual(
    new Set(['Failed to load resource: net::ERR_BLOCKED_BY_CLIENT']),
  );
});
