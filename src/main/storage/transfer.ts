import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { distinctName, PlayerSchema } from '../../engine/player';
import { ok, refuse, type Result } from '../../engine/result';
import { FinishedGameSchema, isFinished, SavedGameSchema } from '../../engine/saved-game';
import { DEFAULT_SETTINGS } from '../../preload/settings';
import { errorCode } from './file-copy';
import { FORMAT, isNewerFormat, replaysAsStored, StoredSettingsSchema } from './format';
import { decodeText, parseJson } from './json-text';
import type { Storage } from './storage';

const MAX_BYTES = 100 * 1024 * 1024;
const MARK = /"app"\s*:\s*"primetime"/;

// Scores are left out, because they are rebuilt from the history.
const ExportSchema = v.object({
  app: v.literal('primetime'),
  format: v.literal(FORMAT),
  players: v.array(PlayerSchema),
  settings: v.nullable(StoredSettingsSchema),
  openGames: v.array(SavedGameSchema),
  abandoned: v.array(SavedGameSchema),
  history: v.array(FinishedGameSchema),
});
export type Export = v.InferOutput<typeof ExportSchema>;

export function exportText(storage: Storage): string {
  const data: Export = {
    app: 'primetime',
    format: FORMAT,
    players: storage.players.all(),
    settings: storage.settings.get('settings') ?? null,
    openGames: storage.openGames.all().filter((game) => !isFinished(game)),
    abandoned: storage.abandoned.all(),
    history: storage.history.all(),
  };
  return JSON.stringify(data);
}

/** Judges a file by its size and its mark, before the slow work of parsing it. */
function readText(file: string): Result<string> {
  const stats = fs.statSync(file);
  if (stats.size > MAX_BYTES) return refuse('is over 100 MB, the most that can be imported');
  const bytes = stats.isFile() ? fs.readFileSync(file) : Buffer.alloc(0);
  // Decoding a large binary file would take seconds.
  const text = decodeText(bytes.subarray(0, 1024)).trimStart().startsWith('{') ? decodeText(bytes) : '';
  return MARK.test(text) ? ok(text) : refuse('is not a Primetime export');
}

function validate(text: string): Result<Export> {
  const json = parseJson(text);
  if (json === undefined) return refuse('is cut short or damaged: it is not valid JSON');
  if (isNewerFormat(json)) return refuse('is from a newer Primetime: update the app');
  const parsed = v.safeParse(ExportSchema, json, { abortEarly: true });
  if (!parsed.success)
    return refuse(`has a missing or wrong value at ${v.getDotPath(parsed.issues[0]) ?? 'its top'}`);
  const { players, openGames, abandoned, history } = parsed.output;
  const playerIds = new Set(players.map(({ id }) => id));
  for (const game of [...openGames, ...abandoned, ...history]) {
    if (!playerIds.has(game.playerId)) return refuse(`has a game, ${game.id}, whose player is missing`);
    if (!replaysAsStored(game)) return refuse(`has a game, ${game.id}, whose moves do not give its result`);
  }
  return ok(parsed.output);
}

export function readExport(file: string): Result<Export> {
  let data: Result<Export>;
  try {
    const text = readText(file);
    data = text.ok ? validate(text.value) : text;
  } catch (error) {
    data = refuse(`could not be read (${errorCode(error)})`);
  }
  return data.ok ? data : refuse(`${path.basename(file)} ${data.reason}. Nothing was imported.`);
}

/** Only ever adds: a player or game that is here already stays as it is. */
export function mergeExport(storage: Storage, data: Export): { players: number; games: number } {
  const { players, openGames, abandoned, history, settings } = storage;
  const added = { players: 0, games: 0 };
  const isNewComputer = history.all().length + openGames.all().length === 0;
  for (const player of data.players) {
    if (players.get(player.id)) continue;
    players.put({ ...player, name: distinctName(player.name, players.all()) });
    added.players++;
  }
  for (const game of data.history) {
    if (history.get(game.id)) continue;
    history.add(game);
    added.games++;
  }
  for (const file of ['openGames', 'abandoned'] as const) {
    for (const game of data[file]) {
      if (openGames.get(game.id) ?? abandoned.get(game.id) ?? history.get(game.id)) continue;
      storage[file].put(game);
      added.games++;
    }
  }
  // Staying with a player who has never played would make it look as though nothing had come across.
  const playerId = data.settings?.playerId ?? data.players[0]?.id;
  if (isNewComputer && playerId) {
    settings.put({
      id: 'settings',
      ...DEFAULT_SETTINGS,
      ...data.settings,
      ...settings.get('settings'),
      playerId,
    });
  }
  storage.reconcile();
  return added;
}
