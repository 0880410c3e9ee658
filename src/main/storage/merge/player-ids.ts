import type { MergeChoices, MergeReport } from '../../../contract/data';
import type { Connection } from '../sql/connection';
import { findMark } from '../sql/deletions';
import { hasPlayer } from '../sql/players';
import { pairNamesakes, playersInClasses, type PlayerInClasses } from './namesakes';

/**
 * Matches a file's players with the players here. One person can have a different id on each computer. Each computer
 * keeps its own id and remembers the others, so the user is asked only once whether two players are the same.
 */
export class PlayerIds {
  private readonly otherIds = new Map<string, string[]>();
  private readonly idsHere = new Map<string, string>();
  private readonly playersBefore: PlayerInClasses[];

  constructor(
    private readonly db: Connection,
    private readonly choices: MergeChoices,
  ) {
    this.playersBefore = playersInClasses(db);
  }

  addOtherId(id: string, otherId: string): void {
    this.otherIds.set(id, [...(this.otherIds.get(id) ?? []), otherId]);
  }

  idHere(id: string): string {
    const known = this.idsHere.get(id);
    if (known) return known;
    const ids = [id, ...(this.otherIds.get(id) ?? [])];
    const chosen = this.choices.samePlayers?.find(
      (pair) => pair.id === id && hasPlayer(this.db, pair.hereId),
    )?.hereId;
    const here = ids.map((each) => this.knownAs(each)).find(Boolean) ?? chosen ?? id;
    for (const other of ids.filter((each) => each !== here && !this.knownAs(each)))
      this.db.run('INSERT INTO same_players VALUES (?, ?)', other, here);
    this.idsHere.set(id, here);
    return here;
  }

  /**
   * The new players who have the same name as a player here. A player here who is also in the file is not a candidate.
   */
  get namesakes(): MergeReport['namesakes'] {
    const inFile = new Set(this.idsHere.values());
    const before = new Set(this.playersBefore.map(({ id }) => id));
    return pairNamesakes(
      playersInClasses(this.db).filter(({ id }) => !before.has(id)),
      this.playersBefore.filter(({ id }) => !inFile.has(id)),
    );
  }

  private knownAs(id: string): string | undefined {
    if (hasPlayer(this.db, id) || findMark(this.db, { kind: 'player', id })) return id;
    return this.db.get<{ player_id: string }>('SELECT player_id FROM same_players WHERE id = ?', id)
      ?.player_id;
  }
}
