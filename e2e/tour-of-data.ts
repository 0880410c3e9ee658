import fs from 'node:fs';
import path from 'node:path';
import { USUAL_PLAN } from '../src/engine/hosting/plan';
import { lockDatabase } from './database';
import { exportOf, storeGames } from './stored-games';

/** Visits Recently deleted, importing, backups, and the notices about stored data. */
export async function troubles(primetime, lookAt, name) {
  const look = (screen) => lookAt(screen, [name, 'Visitor', 'Player']);
  const database = path.join(primetime.saves, 'primetime.db');
  storeGames(primetime.saves, name, 3, 8);
  await primetime.launchQuick();
  for (let number = 1; number < 8; number++)
    await primetime.call('deleteItem', { kind: 'player', id: `player-${number}` });
  await primetime.menu('Settings…');
  await primetime.button('Recently deleted').click();
  await primetime.button('Erase all').waitFor();
  await look('recently-deleted');
  await primetime
    .button(/^Erase for good/)
    .first()
    .click();
  await look('erase');
  await primetime.press('Escape');
  await primetime.press('Escape');

  const older = fs.readFileSync(database);
  const data = exportOf(name, 30);
  data.history.forEach((game, index) =>
    Object.assign(game, {
      id: `other-${index}`,
      playerId: 'namesake',
      winnings: game.winnings + (index % 3),
    }),
  );
  const [player] = data.players;
  data.players = [
    { ...player, id: 'namesake' },
    { ...player, id: 'player-1', name: `${name} 2` },
    { ...player, id: 'visitor', name: 'Visitor' },
  ];
  data.plan = { ...USUAL_PLAN, names: [name] };
  const file = path.join(primetime.folder, 'from school.json');
  fs.writeFileSync(file, JSON.stringify(data));
  await primetime.answerFileDialogs(file);
  await primetime.button('Import…').click();
  await primetime.dialog.getByRole('checkbox').first().click();
  await look('import-preview');
  await primetime.button('Import').click();
  await primetime.dialog.getByText('Left out').waitFor();
  await look('import-left-out');
  // The test sends the task's event itself, because a real task would block the calls that `look` makes.
  const showTask = (task) =>
    primetime.app.evaluate(
      ({ webContents }, task) => webContents.getAllWebContents()[0].send('task', task),
      task,
    );
  await showTask({ kind: 'upgrade', share: 0.4, waitingFor: { id: 'cause.locked', values: { file: name } } });
  await primetime.page.getByRole('progressbar').waitFor();
  await look('task');
  await showTask(null);
  await primetime.restart({ meanwhile: () => fs.writeFileSync(database, older) });
  await primetime.button('Bring back…').waitFor();
  await look('missing-work');
  await primetime.menu('Settings…');
  await primetime.button('Backups').click();
  await primetime.button('Stop keeping it').first().waitFor();
  await look('backups');
  await primetime.restart({ meanwhile: () => fs.writeFileSync(database, 'x'.repeat(999)) });
  const unlock = await lockDatabase(primetime.saves);
  await primetime.call('lobby');
  await primetime.page.getByText('Not being saved').waitFor();
  await look('notices');
  await unlock();
}
