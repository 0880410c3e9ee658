// Turns what formats 1 and 2 exported, and what format 1 stored, into records that the merge can take. Any part of the
// old data may be damaged.
import * as v from 'valibot';
import { PrizeListSchema } from '../../../engine/hosting/prize-lists';
import { MOST_QUESTIONS, PackQuestionSchema, PackSchema } from '../../../engine/questions/packs/pack';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import { PlayerSchema } from '../../../engine/records/player';
import { message } from '../../../messages/message';
import type { RawRecord } from '../kinds/stored-kind';
import { partsOfPlan, PLAN_ID } from '../sql/host-plan';
import { firstItemOf, questionNamer } from './first-stamps';
import { convertClassList, OldPlanSchema } from './old-class-list';
import { showFromOld } from './old-shows';
import { withPracticeWrittenOut } from './old-practice/write-out';

const list = v.optional(v.array(v.unknown()), []);

export const OldDataSchema = v.object({
  players: list,
  openGames: list,
  abandoned: list,
  history: list,
  packs: list,
  stars: list,
  hosted: list,
  prizeLists: list,
  plan: v.optional(v.unknown()),
});
export type OldData = v.InferOutput<typeof OldDataSchema>;

const OldPackSchema = v.object({
  ...PackSchema.entries,
  id: IdSchema,
  edition: CountSchema,
  questions: v.pipe(v.array(v.unknown()), v.maxLength(MOST_QUESTIONS)),
});

/** Converts one old value. If the value is damaged, the record is null, and the merge reports it as damaged. */
function converted<Old>(
  kind: string,
  schema: v.GenericSchema<unknown, Old>,
  old: unknown,
  convert: (sound: Old) => unknown,
): RawRecord {
  const parsed = v.safeParse(schema, old);
  return { kind, record: parsed.success ? convert(parsed.output) : null };
}

function* questionsOf({
  id,
  title,
  edition,
  questions,
}: v.InferOutput<typeof OldPackSchema>): Generator<RawRecord> {
  const nameOf = questionNamer();
  for (const [place, old] of questions.entries()) {
    yield {
      ...converted('question', PackQuestionSchema, old, (question) =>
        firstItemOf(`${id}/${nameOf(question.text)}`, question, place, edition),
      ),
      label: () => message('item.questionNumber', { title, number: place + 1 }),
    };
  }
  yield { kind: 'edition', record: { id, edition } };
}

export function* recordsOfOld(data: OldData): Generator<RawRecord> {
  const plan = v.safeParse(OldPlanSchema, data.plan);
  const players = data.players.flatMap((old) => (v.is(PlayerSchema, old) ? old : []));
  const hosting = plan.success ? convertClassList(plan.output, players, 0) : null;
  for (const record of hosting?.samePlayers ?? []) yield { kind: 'samePlayer', record };
  for (const old of data.players)
    yield converted('player', PlayerSchema, old, ({ id, name, remembered }) =>
      firstItemOf(id, name, remembered),
    );
  for (const record of hosting?.pupils ?? []) yield { kind: 'player', record };
  for (const record of hosting?.classes ?? []) yield { kind: 'class', record };
  for (const old of data.packs)
    yield converted('pack', OldPackSchema, old, ({ id, title, order }) => firstItemOf(id, title, order));
  for (const old of data.packs) if (v.is(OldPackSchema, old)) yield* questionsOf(old);
  for (const old of data.prizeLists)
    yield converted('prizeList', PrizeListSchema, old, (prizes) => firstItemOf(prizes.id, prizes, null));
  if (hosting) {
    const { value, setting } = partsOfPlan(hosting.plan);
    yield { kind: 'plan', record: firstItemOf(PLAN_ID, value, setting) };
  } else if (data.plan) yield { kind: 'plan', record: null };
  for (const old of data.hosted) yield { kind: 'show', record: showFromOld(old) };
  for (const name of ['history', 'abandoned', 'openGames'] as const) {
    for (const game of data[name]) {
      const answered = v.is(v.object({ answered: v.unknown() }), game) ? game.answered : [];
      yield {
        kind: 'game',
        record: { game: withPracticeWrittenOut(game), wasStartedOver: name === 'abandoned', answered },
      };
    }
  }
  for (const record of data.stars) yield { kind: 'star', record };
}

export const countOld = ({ history, abandoned, openGames, hosted, packs }: OldData): number =>
  packs.reduce<number>(
    (sum, pack) => sum + (v.is(OldPackSchema, pack) ? pack.questions.length : 0),
    1 + history.length + abandoned.length + openGames.length + hosted.length,
  );
