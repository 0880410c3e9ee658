// Two classes can each have an Emma. These functions tell such players apart by their classes.

import { t } from '../words/words.svelte';
import { app } from './app.svelte';

/** The names of a player's classes, as one text. It is empty for a player in no class. */
export const classNamesOf = (playerId: string): string =>
  app.lobby.classes
    .filter(({ pupilIds }) => pupilIds.includes(playerId))
    .map(({ name }) => name)
    .join(' · ');

/** A player's name, with their classes if another player has that name too. */
export function unambiguousName({ id, name }: { id: string; name: string }): string {
  const isShared = app.lobby.players.some(
    (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
  );
  const classes = isShared ? classNamesOf(id) : '';
  return classes ? t('classes.namesake', { name, classes }) : name;
}
