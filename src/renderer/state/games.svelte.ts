// The actions that start, resume and review a solo game.

import type { Source } from '../../contract/calls';
import type { Message } from '../../messages/message';
import { app } from './app.svelte';
import { screenFor } from './screen';

/**
 * Starts a game and opens its board. If an unfinished game is in the way, the player is asked first, unless `replace`
 * is the id of that game. Returns the refusal, if any, for the caller to show.
 */
export async function tryStartGame(source: Source, replace?: string): Promise<Message | null> {
  const reply = await window.api.call('start', { source: $state.snapshot(source), replace });
  if (!reply.ok) return reply.reason;
  if ('game' in reply.value) app.enter(screenFor(reply.value.game));
  else app.dialog = { name: 'start-over', source, inTheWay: reply.value.inTheWay };
  return null;
}

/** Does the same as `tryStartGame`, but shows a refusal as a notice. */
export async function startGame(source: Source, replace?: string): Promise<void> {
  app.problem = await tryStartGame(source, replace);
}

/** Opens a stored game: its board if it is unfinished, or else its result. */
export async function showGame(gameId: string): Promise<void> {
  const game = await app.accept(window.api.call('show', { gameId }));
  // The result screen shows the streak from the lobby, and this game may have just changed it.
  if (game?.result) await app.update(window.api.call('lobby'));
  if (game) app.enter(screenFor(game));
}

/** Calls `play` once the player has a level. A new player is first asked to choose one. */
export function whenLevelChosen(play: () => Promise<void>): void {
  if (app.lobby.level) void play();
  else app.dialog = { name: 'level', then: () => void play() };
}

/** Starts Practice on these topics, or on the player's level if the list is empty. */
export function startPractice(topics: string[]): void {
  const play = (): Promise<void> => startGame({ from: 'practice', topics });
  if (topics.length > 0) void play();
  else whenLevelChosen(play);
}

/** Practises the things that Progress lists as needing work. */
export const practiseWeakest = (): Promise<void> =>
  startGame({ from: 'practice', topics: [], needsWork: true });

export function playPack(packId: string, mode: 'pack' | 'pack-practice'): Promise<void> {
  return startGame({ from: 'random', setup: { show: 'millionaire', options: { mode, packId } } });
}

/** Resumes the player's double bill, or else starts one. */
export function playDoubleBill(): void {
  const { bill, quiz } = app.lobby;
  const start = (): Promise<void> => startGame({ from: 'bill' });
  if (bill.open) void showGame(bill.open.id);
  else if (quiz.isChosen) void start();
  else whenLevelChosen(start);
}

/** Opens Play together: the night that is unfinished, or else the line-up for a new one. */
export async function openNight(): Promise<void> {
  const reply = await app.accept(window.api.call('carryOnNight'));
  if (reply) await app.go({ name: 'night', night: reply.night });
}

/** Opens the board for a player's turn in a night. */
export async function playTurn(playerId: string): Promise<void> {
  const game = await app.accept(window.api.call('playTurn', { playerId }));
  if (!game) return;
  // The board names the player that the lobby has, and that is now the one whose turn it is.
  await app.update(window.api.call('lobby'));
  app.enter(screenFor(game));
}

export async function openReview(gameId: string, half?: 1 | 2): Promise<void> {
  const replay = await app.accept(window.api.call('replay', { gameId, half }));
  if (replay) await app.go({ name: 'review', replay });
}
