import fs from 'node:fs';
import path from 'node:path';
import { lockDatabase } from './database';
import { expect, Primetime, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';
import { exportOf, storeGames } from './stored-games';

const FORMAT_1 = 'src/main/storage/fixtures/format-1/saves';
const alertIn = ({ page }) => page.getByRole('alert');

test('the first release’s saves open whole, in the window’s old place', async ({ primetime }) => {
  fs.cpSync(FORMAT_1, primetime.saves, { recursive: true });
  const place = { id: 'window', bounds: { x: 30, y: 50, width: 850, height: 500 }, maximized: false };
  fs.writeFileSync(
    path.join(primetime.saves, 'window.json'),
    JSON.stringify({ format: 1, records: [place] }),
  );
  await primetime.launch();
  await expect(primetime.button('Playing: 小明')).toBeVisible();
  await expect(primetime.region(MILLIONAIRE)).toContainText('Question 4');
  await expect.poll(() => primetime.inWindow('getBounds')).toEqual(place.bounds);
  await expect(alertIn(primetime)).toHaveCount(0);
});

test('an upgrade waits behind its dialog for an old file that cannot be read', async ({ primetime }) => {
  fs.cpSync(FORMAT_1, primetime.saves, { recursive: true });
  const history = path.join(primetime.saves, 'history.jsonl');
  fs.rmSync(history);
  fs.mkdirSync(history);
  await primetime.open();
  await expect(primetime.dialog).toContainText(/Bringing your games up to date.*history\.jsonl/);
  await primetime.press('Escape', 'Escape');
  await expect(primetime.dialog).toBeVisible();
  fs.rmdirSync(history);
  await expect(primetime.button('Playing: 小明')).toBeVisible();
  await expect(primetime.dialog).toHaveCount(0);
});

test('an old export’s class list becomes a class, whose pupils can all be matched at once', async ({
  primetime,
}) => {
  const [file, names] = [path.join(primetime.folder, 'export.json'), ['Amy', 'Ben', 'Cat', '<b>Emma</b>']];
  const old = JSON.parse(fs.readFileSync('src/main/storage/fixtures/format-2/export.json', 'utf8'));
  fs.writeFileSync(file, JSON.stringify({ ...old, plan: { ...old.plan, names } }));
  await primetime.launchQuick();
  await primetime.call('addClass', { name: '4B', text: names.join('\n'), samePeople: [] });
  await primetime.answerFileDialogs(file);
  await primetime.menu('Settings…');
  await primetime.button('Import…').click();
  await primetime.dialog.getByLabel('All 5 of them').check();
  await expect(primetime.dialog.getByLabel(/<b>Emma<\/b>\s*In the file: My class. Here: 4B./)).toBeChecked();
  await primetime.button('Import').click();
  await primetime.dialog.getByText('All done').waitFor();
  const [own, imported] = (await primetime.call('classes')).value;
  expect(imported).toMatchObject({ name: 'My class', pupils: own.pupils });
});

test('an import shows its progress, and a move waits until it is done', async ({ primetime }) => {
  const file = path.join(primetime.folder, 'export.json');
  fs.writeFileSync(file, JSON.stringify(exportOf('Visitor', 3000)));
  await primetime.launchQuick(['--game', 'deal']);
  const { id: gameId } = primetime.openGame;
  await primetime.answerFileDialogs(file);
  await primetime.call('previewImport', {});
  await primetime.menu('Settings…');
  const events = await primetime.page.evaluate(async (gameId) => {
    const events = [];
    let move;
    window.api.on('task', (task) => {
      events.push(task ? [task.share, document.querySelector('dialog[open] progress') !== null] : 'done');
      move ??= window.api.call('move', { gameId, turn: 0, move: 1 }).then(({ ok }) => events.push(ok));
    });
    await window.api.call('importData', {});
    await move;
    return events;
  }, gameId);
  // A reply can overtake the last few events, which travel separately.
  const beforeMove = events.slice(0, events.indexOf(true)).filter((event) => event !== 'done');
  expect(beforeMove.at(-1)).toEqual([expect.closeTo(0.99, 1), true]);
  expect(beforeMove.length).toBeGreaterThan(95);
  expect((await primetime.call('lobby')).value).toMatchObject({
    player: { name: 'Player' },
    players: [{ games: 1 }, { games: 3000 }],
  });
});

test('a damaged database is restored from the backup made on quitting, and the player is told', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.play(DEAL);
  await primetime.restart({
    meanwhile: () => fs.truncateSync(path.join(primetime.saves, 'primetime.db'), 9000),
  });
  await expect(alertIn(primetime)).toContainText('damaged, and have been restored from the backup of');
  await primetime.button('Dismiss').click();
  await primetime.play(DEAL, 'Resume');
  await expect(alertIn(primetime)).toHaveCount(0);
});

test('play goes on under a lock, quitting asks first, and saving resumes by itself', async ({
  primetime,
}) => {
  await primetime.launchQuick(['--game', 'millionaire', '--seed', '1']);
  const unlock = await lockDatabase(primetime.saves);
  await primetime.press('d', 'Enter');
  await primetime.atQuestion(2);
  await expect(alertIn(primetime)).toContainText(
    'Not being saved. primetime.db is in use by another program.',
  );
  expect((await primetime.call('progress')).ok).toBe(true);
  await primetime.answerQuitQuestion('Stay');
  await primetime.app.evaluate(({ app }) => app.quit());
  await expect
    .poll(() => primetime.app.evaluate(() => globalThis.asked?.message))
    .toBe('Quit without saving?');

  await unlock();
  await expect(alertIn(primetime)).toHaveCount(0);
  await primetime.kill();
  await primetime.launch();
  await expect(primetime.region(MILLIONAIRE)).toContainText('Question 2');
});

test('told to quit anyway, it does', async ({ primetime }) => {
  await primetime.launchQuick(['--game', 'deal']);
  const unlock = await lockDatabase(primetime.saves);
  await primetime.call('addPlayer', { name: 'Unsaved' });
  await primetime.answerQuitQuestion('Quit anyway');
  await primetime.quit();
  await unlock();
  await primetime.launch();
  await expect(primetime.button('Playing: Player')).toBeVisible();
});

test('launched while its database is locked, it shows the player’s games, and saves when the lock goes', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.addPlayer('Mei');
  await primetime.play(DEAL);
  await primetime.kill();
  const unlock = await lockDatabase(primetime.saves);
  await primetime.launch();
  await expect(alertIn(primetime)).toContainText('in use by another program');
  await expect(primetime.button('Playing: Mei')).toBeVisible();
  await unlock();
  await expect(alertIn(primetime)).toHaveCount(0);
  await expect(primetime.button('Resume', primetime.region(DEAL))).toBeVisible();
});

test('two computers that play at once on one saves folder keep every player and game', async ({
  primetime,
}) => {
  await primetime.launch();
  const other = new Primetime();
  fs.symlinkSync(primetime.saves, other.saves, 'junction');
  await other.launch();
  const playGames = async (name) => {
    await window.api.call('addPlayer', { name });
    for (let games = 0; games < 8; games++) {
      const source = { from: 'random', setup: { show: 'deal', options: { banker: 'tv' } } };
      let { game } = (await window.api.call('start', { source })).value;
      while (!game.result)
        game = (
          await window.api.call('move', { gameId: game.id, turn: game.turn, move: game.view.legalMoves[0] })
        ).value;
    }
  };
  await Promise.all([primetime.page.evaluate(playGames, 'Ola'), other.page.evaluate(playGames, 'Kai')]);
  for (const copy of [primetime, other]) {
    const played = async () => (await copy.call('lobby')).value.players.filter(({ games }) => games > 0);
    await expect
      .poll(async () => (await played()).map(({ name, games }) => `${name} ${games}`).sort())
      .toEqual(['Kai 8', 'Ola 8']);
    expect((await copy.call('boot')).value.notices.repairs).toEqual([]);
  }
  await other.dispose();
});

test('History turns its pages', async ({ primetime }) => {
  storeGames(primetime.saves, 'Mei', 33);
  await primetime.launch();
  await primetime.openHistory();
  await primetime.sees('1 of 3');
  for (const page of [2, 3]) {
    await primetime.button('Older games').click();
    await primetime.sees(`${page} of 3`);
  }
  await expect(primetime.button('Review')).toHaveCount(2);
  await primetime.choose(DEAL);
  await primetime.sees('1 of 2');
});
