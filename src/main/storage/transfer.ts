import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { distinctName, PlayerSchema } from '../../engine/records/player';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { FinishedGameSchema, isFinished, SavedGameSchema } from '../../engine/records/saved-game';
import { DEFAULT_SETTINGS } from '../../contract/settings';
import { message, type Message } from '../../messages/message';
import { errorCode } from './file-copy';
import { STORAGE_VERSION, isFromNewerRelease, replaysAsStored, StoredSettingsSchema } from './schemas';
import { decodeText, parseJson } from './json-text';
import type { Storage } from './storage';

const MAX_BYTES = 100 * 1024 * 1024;
const MARK = /"app"\s*:\s*"primetime"/;

// Scores are left out, because they are rebuilt from the history.
const ExportSchema = v.object({
  app: v.literal('primetime'),
  format: v.literal(STORAGE_VERSION),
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
    format: STORAGE_VERSION,
    players: storage.players.all(),
    settings: storage.settings.get('settings') ?? null,
    openGames: storage.openGames.all().filter((game) => !isFinished(game)),
    abandoned: storage.abandoned.all(),
    history: storage.history.all(),
  };
  return JSON.stringify(data);
}

/** Judges a file by its size and its mark, before the slow work of parsing it. */
function readText(source: string, file: string): Result<string, Message> {
  const stats = fs.statSync(source);
  if (stats.size > MAX_BYTES) return refuse(message('import.tooLarge', { file }));
  const bytes = stats.isFile() ? fs.readFileSync(source) : Buffer.alloc(0);
  // Decoding a large binary file would take seconds.
  const text = decodeText(bytes.subarray(0, 1024)).trimStart().startsWith('{') ? decodeText(bytes) : '';
  return MARK.test(text) ? ok(text) : refuse(message('import.notOurs', { file }));
}

function validate(text: string, file: string): Result<Export, Message> {
  const json = parseJson(text);
  if (json === undefined) return refuse(message('import.cutShort', { file }));
  if (isFromNewerRelease(json)) return refuse(message('import.fromNewerRelease', { file }));
  const parsed = v.safeParse(ExportSchema, json, { abortEarly: true });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0]);
    return refuse(
      place ? message('import.wrongValue', { file, place }) : message('import.notOurs', { file }),
    );
  }
  const { players, openGames, abandoned, history } = parsed.output;
  const playerIds = new Set(players.map(({ id }) => id));
  for (const game of [...openGames, ...abandoned, ...history]) {
    if (!playerIds.has(game.playerId)) return refuse(message('import.noPlayer', { file, game: game.id }));
    if (!replaysAsStored(game)) return refuse(message('import.wrongResult', { file, game: game.id }));
  }
  return ok(parsed.output);
}

export function readExport(source: string): Result<Export, Message> {
  const file = path.basename(source);
  try {
    return andThen(readText(source, file), (text) => validate(text, file));
  } catch (error) {
    return refuse(message('import.unreadable', { file, code: errorCode(error) }));
  }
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
