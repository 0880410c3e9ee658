import { CALLS } from '../src/contract/calls';
import { FRIDAY, Host } from './host';
import { expect, test } from './primetime';

/**
 * Opens the projector, and returns a function that collects what the projector can know: the messages sent to it since
 * the last collection, and what it can ask for.
 */
async function watchProjector(primetime) {
  await primetime.openProjector();
  await primetime.app.evaluate(({ webContents }) => {
    const contents = webContents.getAllWebContents().find((each) => each.getURL().includes('projector'));
    const send = contents.send.bind(contents);
    globalThis.sent = [];
    contents.send = (...args) => (globalThis.sent.push(args), send(...args));
  });
  return async () => {
    const sent = await primetime.app.evaluate(() => globalThis.sent.splice(0));
    expect(new Set(sent.map(([name]) => name))).toEqual(new Set(['projection']));
    const asked = await primetime.projector.evaluate(() => window.api.call('projection'));
    return [...sent.map(([, projection]) => projection), asked.value];
  };
}

test('the projector is sent no answer before its reveal, and can make no host’s call', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp();
  const received = await watchProjector(primetime);
  await host.start();
  await host.confirmPrivate();
  await host.step('Show the choices', 'Lock in');
  await host.enter('RWRW');
  await primetime.press('l');
  const { answer } = host.game.questions[0];
  await expect(primetime.region('Only you see this')).toContainText(`${answer}: `);
  const early = await received();
  expect(JSON.stringify(early)).not.toMatch(
    /"(answer|working|explanation|hint|seed|secrets)"|"isRight":(true|false)/,
  );
  expect(Object.keys(early.at(-1)).sort()).toEqual([
    'door',
    'isBlank',
    'isEnlarged',
    'language',
    'look',
    'room',
    'settings',
    'timer',
  ]);

  const { id, turn } = (await primetime.call('boot')).value.hosted;
  for (const name of Object.keys(CALLS).filter((each) => each !== 'projection')) {
    const request = [name, { gameId: id, turn, move: { kind: 'next' } }];
    const reply = await primetime.projector.evaluate((args) => window.api.call(...args), request);
    expect(reply, name).toEqual({ ok: false, reason: { id: 'bridge.stranger' } });
  }
  await host.step('Reveal');
  await expect(primetime.projector.getByText('2 of 4 teams had it right')).toBeVisible();
  expect((await received())[0].room.scene.question.answer).toBe(answer);
});

test('it is sent no closed case’s amount, no hidden value, and no offer before it is announced', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp({ way: 'Take your own deal', choices: ['A person'] });
  await host.saveList('board', { name: 'Friday', lines: FRIDAY, hidesValues: true });
  const received = await watchProjector(primetime);
  await host.start();
  await host.confirmPrivate();
  const [own, ...opened] = host.casesWith(9000, 4321, 1);
  await host.openCases(own, ...opened);
  await expect(primetime.region('Only you see this')).toContainText('Suggested offer');
  await primetime.page.keyboard.type('777\n');
  await expect(primetime.region('Only you see this')).toContainText('777');
  const early = await received();
  expect(JSON.stringify(early)).not.toMatch(/432100|1700|77700|"(contents|seed|suggestion)"/);
  for (const { room } of early) {
    expect(room.scene).toMatchObject({ offers: [], lastCases: [] });
    // The board sorts amounts by size and hidden prizes by name. That reveals neither their cases nor the hidden
    // values.
    expect(room.scene.tiles.map(({ amount, words }) => words ?? amount / 100)).toEqual([
      1,
      2,
      5,
      9000,
      'A sticker',
      'No homework',
    ]);
    expect(opened).toEqual(expect.arrayContaining(room.scene.opened.map(({ number }) => number)));
  }
  await host.step('Tell the room');
  await expect(primetime.projector.getByText('777').first()).toBeVisible();
  expect((await received())[0].room.scene.offers).toEqual([{ amount: 777_00 }]);
});

test('closing the projector, crashing either window, or a kill, loses no step', async ({ primetime }) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp();
  await host.start();
  await primetime.openProjector();
  await host.confirmPrivate();
  await host.step('Show the choices');
  await host.enter('RW');
  await primetime.closeProjector();
  await expect(primetime.region('Only you see this')).toHaveCount(0);
  await host.enter('RR');
  await primetime.openProjector();
  await host.step('Lock in');
  await expect(primetime.projector.getByText('Show your answers')).toBeVisible();

  await primetime.collectErrors();
  // Playwright loses a page when it crashes, so from here on the test reaches the pages through the main process.
  const inMain = (page, act) =>
    primetime.app.evaluate(
      async ({ webContents }, [page, act]) => {
        const contents = webContents.getAllWebContents().find((each) => each.getURL().includes(page));
        if (act === 'read') return contents.executeJavaScript('document.body.innerText');
        if (act === 'click') return contents.sendInputEvent({ type: 'keyDown', keyCode: 'PageDown' });
        const reloaded = new Promise((resolve) => contents.once('did-finish-load', () => resolve(null)));
        process.kill(contents.getOSProcessId(), 'SIGKILL');
        return reloaded;
      },
      [page, act],
    );
  for (const page of ['projector', 'index']) {
    await inMain(page, 'crash');
    for (const shown of ['projector', 'index'])
      await expect.poll(() => inMain(shown, 'read')).toContain('Show your answers');
  }
  // The clicker works even when the projector's window has the focus.
  await inMain('projector', 'click');
  await expect.poll(() => inMain('projector', 'read')).toContain('3 of 4 teams had it right');

  primetime.projector = null;
  await primetime.kill();
  await primetime.launch();
  await primetime.sees('hosted show is unfinished');
  await primetime.button('Host').click();
  await primetime.button('Resume').click();
  await primetime.sees('3 of 4 teams had it right');
  expect(primetime.app.windows()).toHaveLength(1);
});
