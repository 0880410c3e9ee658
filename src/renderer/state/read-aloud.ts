import type { ShownGame } from '../../contract/replies';
import { Reader } from '../sound/reader.svelte';
import { app } from './app.svelte';

/** Makes the reader for a game's board or its result. It follows the settings as they change. */
export function readerFor(game: Pick<ShownGame, 'audience' | 'kind' | 'pack'>): Reader {
  // A child at Starter's level still cannot read when they practise a topic for older children.
  const isForStarter =
    game.audience === 'starter' || (game.kind === 'practice' && !game.pack && app.lobby.level === 'starter');
  const isOn = (): boolean => {
    const { muted, readAloud } = app.lobby.settings;
    if (muted || game.audience === null) return false;
    return readAloud === 'always' || (readAloud === 'starter' && isForStarter);
  };
  return new Reader(isOn, isForStarter);
}
