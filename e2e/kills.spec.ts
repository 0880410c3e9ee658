import fs from 'node:fs';
import path from 'node:path';
import { expect, readRecords, test } from './primetime';

const KILLS = Number(process.env.PRIMETIME_KILLS ?? 3);

/** Runs in the page: plays short games as fast as main answers, and reports each answer. */
async function playForever() {
  const setups = [
    { show: 'deal', options: { banker: 'tv' } },
    { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
  ];
  for (;;) {
    const setup = setups[Math.random() < 0.3 ? 0 : 1];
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
    const enough = acknowledged.length + 15 + Math.floor(Math.random() * 20);
    await primetime.page.exposeFunction('acknowledge', (move) => {
      // The delay lands the kill anywhere within a save, not just after one.
      if (acknowledged.push(move) === enough)
        setTimeout(() => process.kill(pid, 'SIGKILL'), Math.random() * 40);
    });
    const closed = primetime.app.waitForEvent('close', { timeout: 0 });
    await expect(primetime.page.evaluate(playForever)).rejects.toThrow(/closed|crashed/);
    await closed;

    await primetime.launch();
    const lines = fs.readFileSync(path.join(primetime.saves, 'history.jsonl'), 'utf8').trim().split('\n');
    const finished = lines.slice(1).map((line) => JSON.parse(line));
    const stored = [...finished, ...readRecords(primetime.folder, 'open-games')];
    const byId = new Map(stored.map((game) => [game.id, game]));
    expect(byId.size).toBe(stored.length);
    const isStored = ({ id, turn, move, isOver }) =>
      byId.get(id)?.record.moves[turn] === move && (!isOver || 'winnings' in byId.get(id));
    expect(acknowledged.filter((move) => !isStored(move))).toEqual([]);
    const { millionaire, deal } = (await primetime.call('lobby')).value.totals;
    expect(millionaire.games + deal.games).toBe(finished.length);
    expect(millionaire.winnings + deal.winnings).toBe(finished.reduce((sum, game) => sum + game.winnings, 0));
  }
  console.log(`${acknowledged.length} acknowledged moves survived ${KILLS} kills.`);
});
