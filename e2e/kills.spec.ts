import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import electron from 'electron';
import { MOST_HOSTED_QUESTIONS } from '../src/engine/hosting/limits';
import { USUAL_PLAN } from '../src/engine/hosting/plan';
import { randomStream } from '../src/engine/random-stream';
import { unwrap } from '../src/engine/result';
import { sandboxFlags } from '../src/launcher/linux.mjs';
import { ScriptedPhone } from '../src/main/phones/scripted-phone.test-support';
import { gamesIn, query } from './database';
import { expect, test } from './primetime';
import { exportOf, storeGames } from './stored-games';

const KILLS = Number(process.env.PRIMETIME_KILLS ?? 2);
const SEED = Number(process.env.PRIMETIME_KILL_SEED ?? 1);

let luck;
test.beforeEach(() => void (luck = randomStream(SEED)));
const shareOf = (whole) => (whole * luck.below(1000)) / 1000;

/** Runs in the page: plays short games as fast as main answers, and reports each answer. */
async function playForever(shows) {
  const setups = [
    { show: 'deal', options: { banker: 'tv' } },
    { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
  ];
  for (let played = 0; ; played++) {
    const setup = setups[shows[played % shows.length]];
    const { value } = await window.api.call('start', { source: { from: 'random', setup } });
    let game = value.game ?? (await window.api.call('show', { gameId: value.inTheWay.id })).value;
    while (!game.result) {
      const [{ id, turn }, [move]] = [game, game.view.legalMoves];
      game = (await window.api.call('move', { gameId: id, turn, move })).value;
      void window.acknowledge({ id, turn, move, isOver: game.result !== null });
    }
  }
}

test(`killed ${KILLS} times in play, every acknowledged move and game is there, once`, async ({
  primetime,
}) => {
  test.setTimeout(KILLS * 60_000);
  const acknowledged = [];
  await primetime.launch();
  for (let kill = 0; kill < KILLS; kill++) {
    const pid = await primetime.app.evaluate(() => process.pid);
    const enough = acknowledged.length + 15 + luck.below(20);
    await primetime.page.exposeFunction('acknowledge', (move) => {
      // The random delay lets the kill happen at any point in a save, and not only just after one.
      if (acknowledged.push(move) === enough) setTimeout(() => process.kill(pid, 'SIGKILL'), shareOf(40));
    });
    const shows = Array.from({ length: 20 }, () => Number(luck.below(10) >= 3));
    const closed = primetime.app.waitForEvent('close', { timeout: 0 });
    await expect(primetime.page.evaluate(playForever, shows)).rejects.toThrow(/closed|crashed/);
    await closed;

    await primetime.launch();
    const stored = gamesIn(primetime.saves);
    const finished = stored.filter((game) => 'winnings' in game);
    const byId = new Map(stored.map((game) => [game.id, game]));
    const isStored = ({ id, turn, move, isOver }) =>
      byId.get(id)?.record.moves[turn] === move && (!isOver || 'winnings' in byId.get(id));
    expect(acknowledged.filter((move) => !isStored(move))).toEqual([]);
    const { millionaire, deal } = (await primetime.call('lobby')).value.totals;
    expect(millionaire.games + deal.games).toBe(finished.length);
    expect(millionaire.winnings + deal.winnings).toBe(finished.reduce((sum, game) => sum + game.winnings, 0));
  }
  console.log(`${acknowledged.length} acknowledged moves survived ${KILLS} kills.`);
});

const PHONES = 60;
const CHANGES_OF_MIND = 12;

async function openDoor(primetime) {
  const door = async () => unwrap(await primetime.call('boot')).hosted.door;
  await expect.poll(async () => (await door())?.host, { intervals: [20] }).toBeTruthy();
  return door();
}

/** Steps on until a question that nobody has answered is open, unless the last one is on screen. */
async function openNextQuestion(primetime) {
  let show = unwrap(await primetime.call('boot')).hosted;
  if (show.room.scene.question.number === MOST_HOSTED_QUESTIONS) return;
  do {
    show = unwrap(
      await primetime.call('hostMove', { gameId: show.id, turn: show.turn, move: { kind: 'next' } }),
    );
  } while (show.controls.next !== 'lock');
}

/** Each seat's stored responses, in order. */
function responsesBySeat(saves, seats) {
  const events = query(saves, 'SELECT event FROM hosted_events ORDER BY number').map(({ event }) =>
    JSON.parse(event),
  );
  return seats.map(({ id }) => events.filter(({ seat }) => seat === id).map(({ response }) => response));
}

test(`killed ${KILLS} times among ${PHONES} phones, every acknowledged answer is there, and each phone has its seat`, async ({
  primetime,
}) => {
  test.setTimeout(KILLS * 60_000);
  await primetime.launch();
  const request = { ...USUAL_PLAN, hasPhones: true, isIndividual: true, length: MOST_HOSTED_QUESTIONS };
  const { id: gameId } = unwrap(await primetime.call('startHosted', request));
  const { host, code } = await openDoor(primetime);
  const phones = [];
  while (phones.length < PHONES) phones.push(await ScriptedPhone.seated(host, code));
  const [labels, { seats }] = [phones.map(({ view }) => view.seat), await openDoor(primetime)];
  const counted = phones.map(() => []);
  let [acknowledged, inFlight] = [0, 0];

  for (let kill = 0; kill < KILLS; kill++) {
    await openNextQuestion(primetime);
    const pid = await primetime.app.evaluate(() => process.pid);
    const closed = primetime.app.waitForEvent('close', { timeout: 0 });
    const enough = acknowledged + 1 + luck.below(PHONES * 4);
    const unacknowledged = await Promise.all(
      phones.map(async (phone, seat) => {
        await phone.catchUp();
        let response = phone.view.response;
        for (let change = 0; change < CHANGES_OF_MIND; change++) {
          await pause(shareOf(30));
          response = luck.pick([...'ABCD'].filter((letter) => letter !== response));
          const outcome = await phone.respond(response).catch(() => null);
          if (!outcome) return response;
          expect(outcome).toBe('saved');
          counted[seat].push(response);
          if (++acknowledged === enough) setTimeout(() => process.kill(pid, 'SIGKILL'), shareOf(10));
        }
      }),
    );
    await closed;

    await primetime.launch();
    unwrap(await primetime.call('showHosted', { gameId }));
    expect(await openDoor(primetime)).toMatchObject({ host, code });
    const views = await Promise.all(phones.map((phone) => phone.enter()));
    expect(views.map(({ seat }) => seat)).toEqual(labels);
    // As the page does, each phone sends again what it had no receipt for. That must be stored once, whether or not it already was.
    await Promise.all(
      unacknowledged.map(async (response, seat) => {
        if (!response) return expect(views[seat].response).toBe(counted[seat].at(-1));
        inFlight += Number(views[seat].response === response);
        expect(await phones[seat].respond(response)).toBe('saved');
        counted[seat].push(response);
      }),
    );
    expect(responsesBySeat(primetime.saves, seats)).toEqual(counted);
  }
  for (const phone of phones) phone.hangUp();
  console.log(
    `${acknowledged} acknowledged answers survived ${KILLS} kills, and ${inFlight} were on disk with no receipt yet.`,
  );
});

const GAMES = 600;

/** Returns what the app shows of its players' games, and checks that this agrees with the database. */
async function gamesByName(primetime) {
  const { lobby, notices } = (await primetime.call('boot')).value;
  expect(notices).toEqual({ notSaving: null, repairs: [], missingWork: null });
  expect(query(primetime.saves, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  const shown = lobby.players.reduce((sum, { games }) => sum + games, 0);
  const sql = 'SELECT count(*) AS games FROM games WHERE player_id IN (SELECT id FROM live_players)';
  expect(query(primetime.saves, sql)).toEqual([{ games: shown }]);
  return Object.fromEntries(lobby.players.map(({ name, games }) => [name, games]));
}

async function msTaken(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Makes the call, kills the app at a random time up to a little past its usual length, and launches it again. */
async function killDuring(primetime, usualMs, name, request) {
  const pid = await primetime.app.evaluate(() => process.pid);
  const closed = primetime.app.waitForEvent('close');
  void primetime.call(name, request).catch(() => {});
  setTimeout(() => process.kill(pid, 'SIGKILL'), shareOf(usualMs * 1.3));
  await closed;
  await primetime.launch();
}

test(`killed ${KILLS} times each in an import, a deletion and an erasure, each happened whole or not at all`, async ({
  primetime,
}) => {
  test.setTimeout(KILLS * 120_000);
  const file = path.join(primetime.folder, 'export.json');
  fs.writeFileSync(file, JSON.stringify(exportOf('Visitor', GAMES)));
  const [without, withVisitor] = [{ Player: 1 }, { Player: 1, Visitor: GAMES }];
  const visitor = { kind: 'player', id: 'player-0' };
  const bringingBack = { bringBack: ['player:player-0'] };
  const outcomes = { import: 0, deletion: 0, erasure: 0 };
  const preview = () => primetime.answerFileDialogs(file).then(() => primetime.call('previewImport', {}));
  await primetime.launch(['--game', 'deal']);
  await preview();
  const importMs = await msTaken(() => primetime.call('importData', {}));
  const deleteMs = await msTaken(() => primetime.call('deleteItem', visitor));
  const eraseMs = await msTaken(() => primetime.call('eraseDeleted', {}));

  for (let kill = 0; kill < KILLS; kill++) {
    await preview();
    await killDuring(primetime, importMs, 'importData', bringingBack);
    const afterImport = await gamesByName(primetime);
    expect([without, withVisitor]).toContainEqual(afterImport);
    outcomes.import += Number('Visitor' in afterImport);
    await preview();
    await primetime.call('importData', bringingBack);

    await killDuring(primetime, deleteMs, 'deleteItem', visitor);
    const afterDeletion = await gamesByName(primetime);
    expect([without, withVisitor]).toContainEqual(afterDeletion);
    outcomes.deletion += Number(!('Visitor' in afterDeletion));
    await primetime.call('deleteItem', visitor);

    await killDuring(primetime, eraseMs, 'eraseDeleted', {});
    const { pages } = (await primetime.call('recentlyDeleted', { page: 0 })).value;
    expect([await gamesByName(primetime), gamesIn(primetime.saves).length]).toEqual([
      without,
      1 + pages * GAMES,
    ]);
    outcomes.erasure += Number(pages === 0);
    await primetime.call('eraseDeleted', {});
  }
  console.log(`Of ${KILLS} each, these had happened: ${JSON.stringify(outcomes)}`);
});

test(`killed ${KILLS} times in an upgrade, the next launch finishes it`, async ({ primetime }) => {
  test.setTimeout(KILLS * 60_000);
  const [oldHistory, kept] = ['history.jsonl', 'format-1'].map((name) => path.join(primetime.saves, name));
  const until = (isDone) => expect.poll(isDone, { intervals: [5] }).toBe(true);
  let [upgradeMs, unfinished] = [0, 0];

  // The first upgrade is allowed to finish, to measure how long an upgrade takes.
  for (let kill = 0; kill <= KILLS; kill++) {
    fs.rmSync(primetime.saves, { recursive: true, force: true, maxRetries: 5 });
    storeGames(primetime.saves, 'Mei', GAMES);
    const bytes = fs.readFileSync(oldHistory);
    const app = spawn(electron, ['.', `--user-data-dir=${primetime.folder}`, ...sandboxFlags], {
      stdio: 'ignore',
    });
    const exited = once(app, 'exit');
    await until(() => fs.existsSync(kept));
    if (kill === 0) upgradeMs = await msTaken(() => until(() => !fs.existsSync(oldHistory)));
    setTimeout(() => app.kill('SIGKILL'), shareOf(upgradeMs * 1.1));
    await exited;
    unfinished += Number(fs.existsSync(oldHistory));

    await primetime.launch();
    expect(await gamesByName(primetime)).toEqual({ Mei: GAMES });
    expect([
      fs.readFileSync(path.join(kept, 'history.jsonl')).equals(bytes),
      fs.existsSync(oldHistory),
    ]).toEqual([true, false]);
    await primetime.quit();
  }
  console.log(`${unfinished} of ${KILLS} kills came before the upgrade had ended.`);
});
