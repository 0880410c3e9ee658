// Which of a pack's questions a room has had. A room is a class, or else all the shows that had no class.
import { HostedStartSchema } from '../../engine/hosting/record';
import { replayHosted } from '../../engine/hosting/rules';
import { hostedModeOf } from '../../engine/hosting/state';
import { keyOfPackQuestion } from '../../engine/questions/packs/key';
import { showsOnPack } from '../storage/sql/class-shows';
import type { Connection } from '../storage/sql/connection';
import { parseAs } from '../storage/sql/json';
import { readShow, type ShowRow } from '../storage/sql/shows';

/**
 * Only a replay tells how far a show got before the bell, or before its contestant missed. That takes time, so an
 * older show than these counts as having asked all that it drew.
 */
const SHOWS_REPLAYED = 6;

function keysReached(db: Connection, row: ShowRow): string[] {
  const game = readShow(db, row);
  const state = game && replayHosted(game.record);
  if (!state?.ok) return [];
  const { questions } = hostedModeOf(state.value).report(state.value.play);
  return questions.map(({ source }) => source.key);
}

function keysDrawn({ start }: ShowRow): string[] {
  const options = parseAs(HostedStartSchema, start)?.options;
  if (!options || options.way === 'deal' || options.source.mode !== 'pack') return [];
  return options.source.drawn.questions.map(keyOfPackQuestion);
}

/** Gives the time when the room last had each question, by the question's key. */
export function askedQuestions(db: Connection, classId: string | null, packId: string): Map<string, number> {
  const askedAt = new Map<string, number>();
  for (const [index, row] of showsOnPack(db, classId, packId).entries())
    for (const key of index < SHOWS_REPLAYED ? keysReached(db, row) : keysDrawn(row))
      if (!askedAt.has(key)) askedAt.set(key, row.played_at);
  return askedAt;
}
