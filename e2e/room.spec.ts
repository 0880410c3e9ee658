import { plugIn, sideFilled, unplug } from './displays';
import { Host } from './host';
import { expect, test } from './primetime';

async function startedShow(primetime, setUp) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp(setUp);
  await host.start();
  return host;
}

const shownToHost = async (primetime) => (await primetime.call('boot')).value.hosted;

/** Whether the page's corners and middle are all covered by something black. */
const isBlack = (page) =>
  page.evaluate(() =>
    [0.01, 0.5, 0.99].every((share) => {
      const top = document.elementFromPoint(innerWidth * share, innerHeight * share);
      return getComputedStyle(top.closest('button') ?? top).backgroundColor === 'rgb(0, 0, 0)';
    }),
  );

const pressOnProjector = (primetime, keyCode) =>
  primetime.app.evaluate(({ webContents }, keyCode) => {
    const contents = webContents.getAllWebContents().find((each) => each.getURL().includes('projector'));
    contents.sendInputEvent({ type: 'keyDown', keyCode });
  }, keyCode);

test('every button of a clicker is safe, and a reveal with no answers is asked about', async ({
  primetime,
}) => {
  const host = await startedShow(primetime, { teams: ['Owls', 'Bats'] });
  await primetime.press('F5', 'Escape', 'ArrowRight', 'Escape', 'ArrowRight');
  await host.atStep('Reveal');
  await primetime.press('ArrowLeft', 'r');
  await host.atStep('Back to the game');
  await primetime.press('Escape');
  await host.atStep('Lock in');

  // Once a team is being chosen, Left and Right choose too.
  await primetime.press('1', 'ArrowRight');
  await expect(host.controls.getByRole('group', { name: 'Enter for Bats' })).toBeVisible();
  await primetime.press('Escape', '.');
  await expect.poll(() => isBlack(primetime.page)).toBe(true);
  await primetime.press('PageDown');
  await expect.poll(() => isBlack(primetime.page)).toBe(false);

  await host.step('Lock in', 'Reveal');
  await expect(primetime.dialog).toContainText('No answers are entered');
  await primetime.press('PageDown', 'Space');
  await primetime.dialog.waitFor({ state: 'detached' });
  expect((await shownToHost(primetime)).room.scene.phase).toBe('locked');
  await host.step('Reveal');
  await primetime.dialog.getByRole('switch').check();
  await primetime.button('Reveal anyway').click();
  await primetime.sees('Nobody had it');
  await host.passWorking();
  await host.step('Standings', 'Next question', 'Show the choices', 'Lock in', 'Reveal');
  await primetime.sees('Nobody had it');
});

test('on one display the console keeps its secrets until the host says that it is private', async ({
  primetime,
}) => {
  const host = await startedShow(primetime);
  await primetime.openProjector();
  await expect(primetime.region('Can the room see this screen?')).toBeVisible();
  expect((await shownToHost(primetime)).secrets).toBeNull();
  await host.confirmPrivate();
  expect((await shownToHost(primetime)).secrets.peek.answer).toBe(host.game.questions[0].answer);

  await pressOnProjector(primetime, '.');
  await expect.poll(() => isBlack(primetime.projector)).toBe(true);
  await primetime.sees('The room’s screen is blank');
  expect(await isBlack(primetime.page)).toBe(false);
  await pressOnProjector(primetime, 'Escape');
  await expect.poll(() => isBlack(primetime.projector)).toBe(false);

  await primetime.closeProjector();
  await primetime.openProjector();
  expect((await shownToHost(primetime)).secrets).toBeNull();
});

test('the host chooses among three displays, and the projector follows its cable', async ({ primetime }) => {
  test.skip(process.platform !== 'linux', 'Other systems keep a window on a real display.');
  await startedShow(primetime);
  await primetime.openProjector();
  await plugIn(primetime, 'left', 'right');
  await expect(primetime.region('Only you see this')).toBeVisible();
  expect(await sideFilled(primetime)).toBe('left');
  await primetime.closeProjector();

  await primetime.button('Open projector').click();
  await primetime.button(/^The one to the right/).click();
  await expect(primetime.region('Only you see this')).toBeVisible();
  expect(await sideFilled(primetime)).toBe('right');
  await unplug(primetime, 'left');
  expect(await sideFilled(primetime)).toBe('right');
  await plugIn(primetime, 'left');
  await unplug(primetime, 'right');
  await primetime.button('Open projector').waitFor();
  expect((await shownToHost(primetime)).secrets).toBeNull();

  // The console stops being private when it is dragged onto the room's display.
  await primetime.openProjector();
  await expect(primetime.region('Only you see this')).toBeVisible();
  await primetime.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .find(({ isFull }) => !isFull)
      .setPosition(-1000, 0),
  );
  await expect(primetime.region('Can the room see this screen?')).toBeVisible();
});

test('the display is kept awake for as long as a show or the projector is up', async ({ primetime }) => {
  const isAwake = () =>
    primetime.app.evaluate(({ powerSaveBlocker }) =>
      [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)),
    );
  await startedShow(primetime);
  expect(await isAwake()).toBe(true);
  await primetime.menu('Host');
  await expect.poll(isAwake).toBe(false);
  await primetime.openProjector();
  expect(await isAwake()).toBe(true);
  await primetime.closeProjector();
  expect(await isAwake()).toBe(false);
});
