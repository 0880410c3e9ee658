import type { ScoreRow } from '../../contract/replies';
import { starterPackWith } from '../../engine/questions/quiz/starter-packs';
import { wornBadge } from '../../engine/records/badges';
import { BILL, type Bill } from '../../engine/records/double-bill';
import { foldedName } from '../../engine/records/player';
import { topTen } from '../../engine/records/scores';
import { packIn, type Setup } from '../../engine/records/setup';
import { listOf } from '../../messages/message';
import type { AppLanguage } from '../language';
import type { Library } from '../packs/library';
import type { Players } from '../players/players';
import { classNamesOf } from '../storage/sql/classes';
import { topScoresOf } from '../storage/sql/standings';
import type { Storage } from '../storage/storage';

/** Returns a setup's top ten, for everyone or for the current player. A game that won nothing is left out. */
export function scoreRows(
  {
    storage,
    players,
    library,
    language,
  }: { storage: Storage; players: Players; library: Library; language: AppLanguage },
  setup: Setup | Bill,
  everyone: boolean,
): ScoreRow[] {
  // Another copy of the app may have changed the high scores.
  storage.catchUpScores();
  const playerId = players.current.id;
  const scores = everyone ? storage.highScores : storage.database.read((db) => topScoresOf(db, playerId));
  const listed = new Map(players.list.map((player) => [player.id, player]));
  const namesakes = Map.groupBy(listed.values(), ({ name }) => foldedName(name));
  /** A pupil's class is added if another player has the same name. */
  const nameOf = (id: string): string => {
    const name = listed.get(id)?.name ?? '';
    const isShared = (namesakes.get(foldedName(name))?.length ?? 0) > 1;
    const classes = isShared ? storage.database.read((db) => classNamesOf(db, id)) : [];
    return classes.length > 0
      ? language.words.t('schoolClass.pupilOf', { name, classes: listOf(classes) })
      : name;
  };
  const pack = setup === BILL ? null : packIn(setup);
  const edition = pack ? library.editionOf(pack.id) : undefined;
  const isStarterPack = pack !== null && starterPackWith(pack.id) !== undefined;
  return topTen(scores, setup)
    .filter(({ winnings }) => winnings > 0)
    .map((score) => ({
      ...score,
      name: nameOf(score.playerId),
      badge: listed.get(score.playerId)?.badge ?? wornBadge(0),
      isPackEditedSince: !isStarterPack && score.edition !== edition,
    }));
}
