import fs from 'node:fs';
import path from 'node:path';
import { deal } from '../src/engine/deal/show';
import { millionaire } from '../src/engine/millionaire/show';
import { newPlayer } from '../src/engine/records/player';
import { randomStream } from '../src/engine/random-stream';
import { newRecord } from '../src/engine/records/record';
import { unwrap } from '../src/engine/result';

const SETUPS = [
  { show: 'millionaire', options: { mode: 'standard' } },
  { show: 'deal', options: { banker: 'tv' } },
  { show: 'millionaire', options: { mode: 'junior' } },
];

function choose(state, view, luck) {
  if (view.show === 'millionaire') {
    const { answer } = state.questions[view.past.length];
    return luck.below(100) < 88 ? answer : luck.pick(['A', 'B', 'C', 'D']);
  }
  if (view.phase !== 'offer') return luck.pick(view.legalMoves);
  if (view.legalMoves.includes('advisor') && luck.below(12) === 0) return 'advisor';
  return luck.below(12) < view.round - 2 ? 'deal' : 'no-deal';
}

/** Plays games through the real rules. Their finishing times are spread over the last three weeks. */
function playGames(players, count) {
  const luck = randomStream(count);
  return Array.from({ length: count }, (_, index) => {
    const record = newRecord(SETUPS[index % SETUPS.length], luck.below(2 ** 32 - 1));
    const game = record.show === 'deal' ? deal : millionaire;
    let state = game.start(record.options, record.seed);
    let view = game.view(state);
    while (!view.ending) {
      record.moves.push(choose(state, view, luck));
      state = unwrap(game.play(state, record.moves.at(-1)));
      view = game.view(state);
    }
    const finishedAt = Math.round(Date.now() - (1 - index / count) * 21 * 86_400_000);
    const playingMs = record.moves.length * luck.between(3000, 9000);
    const times = { startedAt: finishedAt - playingMs, finishedAt, playingMs };
    return {
      id: `game-${index}`,
      playerId: players[index % players.length].id,
      origin: { kind: 'random' },
      ...times,
      record,
      winnings: view.ending.winnings,
    };
  });
}

/** Makes `playerCount` players, and shares `count` games among them. */
function playedBy(name, playerCount, count) {
  const players = Array.from({ length: playerCount }, (_, index) =>
    newPlayer(`player-${index}`, index === 0 ? name : `${name} ${index + 1}`),
  );
  return { players, history: playGames(players, count) };
}

/** Stores players and a history as the first release did. The app upgrades them at its next launch. */
export function storeGames(saves, name, count, playerCount = 1) {
  const { players, history } = playedBy(name, playerCount, count);
  fs.mkdirSync(saves, { recursive: true });
  fs.writeFileSync(path.join(saves, 'players.json'), JSON.stringify({ format: 1, records: players }));
  const lines = [{ format: 1 }, ...history].map((line) => `${JSON.stringify(line)}\n`);
  for (const twin of ['history.jsonl', 'history.backup.jsonl'])
    fs.writeFileSync(path.join(saves, twin), lines.join(''));
}

export const exportOf = (name, count) => ({ app: 'primetime', format: 1, ...playedBy(name, 1, count) });
