import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { finishedGame, openGame } from '../../engine/records/played.test-support';
import { Players } from './players';
import { Storage } from './storage';

export function emptyFolder(): string {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  return path.join(root, 'saves');
}

/** A folder in which every file holds something. */
export function usedFolder(): { folder: string; storage: Storage } {
  const folder = emptyFolder();
  const storage = new Storage(folder);
  const players = new Players(storage);
  players.add('小明');
  storage.players.all().forEach(({ id }, index) => {
    storage.openGames.put(openGame(`open-${index}`, id));
    storage.abandoned.put(openGame(`abandoned-${index}`, id));
    for (const seed of [1, 2]) storage.finish(finishedGame(`done-${index}-${seed}`, id, index * 2 + seed));
  });
  storage.window.put({ id: 'window', bounds: { x: 1, y: 2, width: 1000, height: 700 }, maximized: false });
  storage.save();
  return { folder, storage };
}

export function contentsOf(storage: Storage): Record<string, { id: string }[]> {
  const names = ['players', 'settings', 'openGames', 'abandoned', 'scores', 'window', 'history'] as const;
  const byId = (a: { id: string }, b: { id: string }): number => a.id.localeCompare(b.id);
  return Object.fromEntries(names.map((name) => [name, storage[name].all().toSorted(byId)]));
}

export const bytesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]),
  );
