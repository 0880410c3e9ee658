// How solo games are exported and merged, with the stars, which cannot be rebuilt from games alone.
import * as v from 'valibot';
import { keyOfSkill, type Answer } from '../../../engine/learning/answers';
import { skillsIn, TOPIC_IDS } from '../../../engine/questions/topics/table';
import { winningsAndAnswersIn } from '../../../engine/records/answers';
import { isSoundHalf } from '../../../engine/records/double-bill';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import { InstantSchema, isFinished, MomentSchema, type SavedGame } from '../../../engine/records/saved-game';
import { dateAt } from '../../../messages/figures';
import { message } from '../../../messages/message';
import { momentAt } from '../../clock';
import { parseJson } from '../json-text';
import { AnyGameSchema, labelOfDamagedGame, planGame, writeGame, type GameRow } from '../sql/games';
import { findItem } from '../sql/items';
import { hasPlayer, PLAYERS } from '../sql/players';
import type { StoredKind } from './stored-kind';

const GameSchema = v.object({
  game: AnyGameSchema,
  wasStartedOver: v.boolean(),
  /** When each answer was given. */
  answered: v.fallback(v.array(v.object({ turn: CountSchema, ...MomentSchema.entries })), []),
});

/**
 * Replays a game and returns its answers. Returns null if a move is illegal, or if the replay disagrees with the stored
 * game about whether it is over or what it paid.
 */
function checkedAnswers(game: SavedGame, fromTurn: number): Answer[] | null {
  // A pack game with no questions in it would be over before its first move.
  if (isFinished(game) && game.record.moves.length === 0) return null;
  if (!isSoundHalf(game)) return null;
  const replayed = winningsAndAnswersIn(game.record, fromTurn);
  return replayed?.winnings === (isFinished(game) ? game.winnings : null) ? replayed.answers : null;
}

const playedAt = (game: SavedGame): number => (isFinished(game) ? game.finishedAt : game.startedAt);

export const GAME: StoredKind<v.InferOutput<typeof GameSchema>> = {
  name: 'game',
  tables: ['games', 'answers', 'practice_totals', 'standings', 'tallies', 'met'],
  schema: GameSchema,
  // Open games come last, in the order of play, which is how Home lists them.
  read: (db) =>
    db
      .each<GameRow>(
        `SELECT * FROM games WHERE state != 'open' UNION ALL SELECT * FROM (SELECT * FROM games WHERE state = 'open' ORDER BY place)`,
      )
      .map((row) => ({
        record: {
          game: parseJson(row.game),
          wasStartedOver: row.state === 'abandoned',
          answered: db.all('SELECT turn, at, date FROM answers WHERE source_id = ?', row.id),
        },
        label: () => labelOfDamagedGame(db, row),
      })),
  merge(context, { game: theirs, wasStartedOver, answered }) {
    const { db, isPreview, totals } = context;
    const playerId = context.ownerFor(theirs.playerId);
    if (!playerId) return;
    const game = { ...theirs, playerId };
    const plan = planGame(db, game, wasStartedOver ? 'abandoned' : 'open');
    if (!plan) return;
    // Replaying is the slow part of a merge, so a preview only counts the games.
    if (!isPreview) {
      const answers = checkedAnswers(game, plan.movesBefore);
      if (!answers) {
        const [name, show] = [
          findItem(db, PLAYERS, playerId)?.value ?? '',
          message(`${game.record.show}.name`),
        ];
        return context.leaveOut(message('leftOut.wrongResult', { name, show, date: dateAt(playedAt(game)) }));
      }
      // Format 1 kept no time for an answer. The game's own time, a millisecond a move, keeps them in order.
      writeGame(
        db,
        plan,
        answers,
        (turn) => answered.find((answer) => answer.turn === turn) ?? momentAt(playedAt(game) + turn),
        totals,
      );
    }
    if (plan.outcome !== 'same')
      context.note(plan.outcome, { kind: 'game', id: playerId }, () => message('item.games', { count: 1 }));
  },
  trash: null,
  replaceNames: null,
};

const SKILLS = new Map(skillsIn(TOPIC_IDS).map((skill) => [keyOfSkill(skill), skill]));

const StarSchema = v.object({
  playerId: IdSchema,
  step: v.string(),
  gameId: IdSchema,
  at: v.nullish(InstantSchema, null),
});

/**
 * A star is exported by itself because games may be merged in a different order from the one in which they were played.
 * Counting their answers in that order might not earn the star again. Nor might a star that an earlier release gave
 * on easier terms.
 */
export const STAR: StoredKind<v.InferOutput<typeof StarSchema>> = {
  name: 'star',
  tables: ['knowledge'],
  schema: StarSchema,
  read: (db) =>
    db
      .all(
        `SELECT player_id AS playerId, key AS step, learned_in AS gameId, learned_at AS at
         FROM players JOIN knowledge ON player_id = id WHERE kind = 'step' AND learned_in IS NOT NULL`,
      )
      .map((record) => ({ record })),
  merge(context, { playerId: fileId, step, gameId, at }) {
    const [playerId, skill] = [context.playerIdFor(fileId), SKILLS.get(step)];
    if (skill && hasPlayer(context.db, playerId) && !context.shows.disputes(playerId, at))
      context.totals.keepStar({ id: gameId, playerId }, skill, at);
  },
  trash: null,
  replaceNames: null,
};
