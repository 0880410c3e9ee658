import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';

const PROGRAMMERS_WORDS =
  /database|\.db\b|sql|json|merg|revision|stamp|transaction|\bid\b|\brows?\b|error|null|undefined/i;

async function readsPlainly({ page }) {
  expect(await page.locator('body').innerText()).not.toMatch(PROGRAMMERS_WORDS);
}

async function deleteMei(primetime) {
  await primetime.menu('Players…');
  await primetime.button('Delete Mei Ling').click();
  await readsPlainly(primetime);
  await primetime.button('Delete').click();
  await expect(primetime.page.getByRole('alert')).toContainText(
    'Moved to Recently deleted: Player “Mei Ling”',
  );
  await readsPlainly(primetime);
}

async function openFromSettings(primetime, name) {
  await primetime.button('Settings').click();
  await primetime.button(name).click();
  await primetime.page.getByRole('dialog', { name }).getByRole('listitem').first().waitFor();
  await readsPlainly(primetime);
}

test('a parent undoes a deletion on the spot, restores one the next day, and erases for good', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.addPlayer('Mei Ling');
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(3);
  await primetime.withdraw();
  await deleteMei(primetime);
  await expect(primetime.button('Playing: Player')).toBeVisible();
  await primetime.button('Undo').click();
  await expect(primetime.button('Playing: Mei Ling')).toBeVisible();
  await expect(primetime.region(MILLIONAIRE)).toContainText('Best HK$2,000');

  await deleteMei(primetime);
  await primetime.restart();
  await openFromSettings(primetime, 'Recently deleted');
  await primetime.button('Restore Player “Mei Ling”').click();
  await expect(primetime.dialog).toContainText('Restored: Player “Mei Ling”');
  expect((await primetime.call('lobby')).value.players[1]).toMatchObject({ name: 'Mei Ling', games: 1 });

  await deleteMei(primetime);
  await openFromSettings(primetime, 'Recently deleted');
  await primetime.button('Erase for good: Player “Mei Ling”').click();
  await readsPlainly(primetime);
  await primetime.button('Erase for good').click();
  await expect(primetime.dialog).toContainText('Nothing is here.');
  await primetime.quit();
  const files = fs
    .readdirSync(primetime.saves, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThan(5);
  expect(
    files.filter(({ parentPath, name }) => fs.readFileSync(path.join(parentPath, name)).includes('Mei Ling')),
  ).toEqual([]);
});

test('a parent brings back yesterday’s backup after an older copy of the files is put back', async ({
  primetime,
}) => {
  const file = path.join(primetime.saves, 'primetime.db');
  primetime.useOwnClock();
  await primetime.launchQuick();
  await primetime.setClock('2027-03-01T17:00Z');
  await primetime.addPlayer('Ola');
  const older = fs.readFileSync(file);
  await primetime.addPlayer('Mei');
  await primetime.play(DEAL);
  await primetime.dealAtOnce();
  await primetime.restart({ meanwhile: () => fs.writeFileSync(file, older) });
  await primetime.setClock('2027-03-02T09:00Z');
  await expect(primetime.page.getByRole('alert')).toContainText(/work is missing.*backup of 1 Mar 2027/);
  await readsPlainly(primetime);

  await primetime.button('Dismiss').click();
  await primetime.addPlayer('Kai');
  await openFromSettings(primetime, 'Backups');
  await expect(primetime.dialog).toContainText(/3 players, 1 game, 0 packs.*work that is missing/);
  await primetime.button(/^Bring back 1 Mar 2027/).click();
  await expect(primetime.page.getByRole('list', { name: 'New' })).toHaveText(/1 game\s*Player “Mei”/);
  await readsPlainly(primetime);
  await primetime.button('Bring back').click();
  await primetime.button('Done').click();
  await primetime.restart();
  const { lobby, notices } = (await primetime.call('boot')).value;
  expect(lobby.players.map(({ name, games }) => `${name} ${games}`)).toEqual([
    'Player 0',
    'Ola 0',
    'Kai 0',
    'Mei 1',
  ]);
  expect(notices.missingWork).toBeNull();
});
