import { isRight, RoundSchema, type Round } from '../../../engine/quick-fire/round';
import { present } from '../../../engine/result';
import { dateAt } from '../../../messages/figures';
import { message } from '../../../messages/message';
import { parseJson } from '../json-text';
import { addRoundAnswers, findRound, putRound } from '../sql/quick-fire';
import type { MergeContext, StoredKind } from './stored-kind';

/**
 * A round of Quick fire. Rounds and games were played in among each other, but are merged one kind at a time. Counting
 * right answers before a miss that came between them could earn a star that was never earned. So the misses of the
 * rounds are counted before the games, and their right answers after the games.
 */
export const QUICK_ROUND: StoredKind<Round> = {
  name: 'quickRound',
  tables: ['quick_rounds', 'quick_timings'],
  schema: RoundSchema,
  read: (db) =>
    db
      .each<{ round: string; startedAt: number }>('SELECT round, started_at AS startedAt FROM quick_rounds')
      .map(({ round, startedAt }) => ({
        record: parseJson(round),
        label: () => message('item.quickRound', { date: dateAt(startedAt) }),
      })),
  merge(context, theirs) {
    const { db, totals } = context;
    const playerId = context.ownerFor(theirs.playerId);
    if (!playerId) return;
    const round = { ...theirs, playerId };
    const before = putRound(db, round);
    if (before === null) return;
    context.note(before === 0 ? 'added' : 'updated', { kind: 'quickRound', id: playerId }, () =>
      message('item.quickRounds', { count: 1 }),
    );
    if (context.isPreview) return;
    addRoundAnswers(db, round, (answer, turn) => turn >= before && !isRight(answer), totals);
    context.afterGames(countingRightAnswers(context, round.id, before, theirs.answers.length));
  },
  trash: null,
  replaceNames: null,
};

/** The round is read again when its turn comes, so that a large import does not hold every round in memory. */
const countingRightAnswers =
  ({ db, totals }: MergeContext, id: string, from: number, to: number) =>
  (): void => {
    const round = present(findRound(db, id));
    addRoundAnswers(db, round, (answer, turn) => turn >= from && turn < to && isRight(answer), totals);
  };
