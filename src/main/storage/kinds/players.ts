import * as v from 'valibot';
import { IdSchema } from '../../../engine/records/id';
import type { Remembered } from '../../../engine/records/player';
import { restoreNeededPupils } from '../sql/class-deletion';
import type { Item } from '../sql/items';
import { numberNamesakes } from '../sql/player-names';
import { PLAYERS } from '../sql/players';
import { itemKind, labelIn, mergeItem } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf } from './versions';

const SamePlayerSchema = v.object({ id: IdSchema, playerId: IdSchema });

/**
 * Another computer's id for a player here. It is kept when the player is erased, so that they stay erased under both
 * ids.
 */
export const SAME_PLAYER: StoredKind<v.InferOutput<typeof SamePlayerSchema>> = {
  name: 'samePlayer',
  tables: ['same_players'],
  schema: SamePlayerSchema,
  read: (db) => db.all('SELECT id, player_id AS playerId FROM same_players').map((record) => ({ record })),
  merge: (context, { id, playerId }) => context.addOtherId(playerId, id),
  trash: null,
  replaceNames: null,
};

export const PLAYER: StoredKind<Item<string, Remembered>> = {
  ...itemKind(PLAYERS),
  tables: ['players'],
  merge: (context, player) => mergeItem(context, PLAYERS, { ...player, id: context.playerIdFor(player.id) }),
  trash: {
    labelOf: labelIn(PLAYERS),
    erase(db, id, now) {
      // The foreign keys delete the player's games, answers and totals too.
      db.run('DELETE FROM players WHERE id = ?', id);
      eraseVersionsOf(db, 'player', id, now);
    },
    reconcile(db, ids, now) {
      restoreNeededPupils(db, now);
      numberNamesakes(db, ids, now);
    },
  },
  replaceNames: null,
};
