import * as v from 'valibot';
import { PlanSchema, USUAL_PLAN, withQuizForStarterPack, type Plan } from '../../../engine/hosting/plan';
import { listOf, message } from '../../../messages/message';
import { findPictures } from '../../../picture-files/find-pictures';
import type { Connection } from './connection';
import {
  editItem,
  findItem,
  itemSchema,
  keepVersion,
  stampsIn,
  withEditedFields,
  type ItemTable,
  type StampColumns,
} from './items';
import { parseAs } from './json';

/** The database holds only one plan, so its id is fixed. */
export const PLAN_ID = 'plan';
const NAMES_SHOWN = 3;

const WRITTEN = ['teams', 'contestant', 'contestantEmblem', 'look'] as const;
const WrittenSchema = v.pick(PlanSchema, WRITTEN);
const ChoicesSchema = v.omit(PlanSchema, WRITTEN);
export type Written = v.InferOutput<typeof WrittenSchema>;
type Choices = v.InferOutput<typeof ChoicesSchema>;

export const partsOfPlan = (plan: Plan): { value: Written; setting: Choices } => ({
  value: v.parse(WrittenSchema, plan),
  setting: v.parse(ChoicesSchema, plan),
});

const namesIn = ({ look, teams, contestant }: Written): string[] =>
  [look.title, ...teams.map(({ name }) => name), contestant].filter(Boolean);

/**
 * The host's set-up, as an item. Its value is what the host wrote or added: the names, the emblems and the event's look.
 * The other choices are its setting.
 */
export const PLAN: ItemTable<Written, Choices> = {
  kind: 'plan',
  schema: itemSchema(v.literal(PLAN_ID), WrittenSchema, ChoicesSchema),
  rows: (db) =>
    db.all<StampColumns & { plan: string }>('SELECT * FROM host_plan').map((row) => {
      const plan = parseAs(PlanSchema, row.plan);
      return {
        id: PLAN_ID,
        ...(plan ? partsOfPlan(withQuizForStarterPack(plan)) : { value: null, setting: null }),
        ...stampsIn(row),
      };
    }),
  put: (db, { value, stamp, setting, settingAt }) =>
    db.run(
      'REPLACE INTO host_plan VALUES (1, ?, ?, ?)',
      ...[JSON.stringify({ ...setting, ...value }), JSON.stringify(stamp), settingAt],
    ),
  labelOf: (_db, { value }) => {
    const names = namesIn(value).slice(0, NAMES_SHOWN);
    return names.length > 0 ? message('item.planOf', { names: listOf(names) }) : message('kind.plan');
  },
  labelOfDamaged: () => message('kind.plan'),
  isBlank: (written) => namesIn(written).length === 0 && findPictures(written).size === 0,
};

export function findPlan(db: Connection): Plan {
  const stored = findItem(db, PLAN, PLAN_ID);
  if (!stored && db.get('SELECT 1 FROM host_plan')) db.onUnreadable(message('kind.plan'));
  return { ...USUAL_PLAN, ...stored?.setting, ...stored?.value };
}

/** Stores what the set-up screen changed, from `was` to `plan`. */
export function editPlan(db: Connection, was: Plan, plan: Plan, now: number): void {
  const stored = findItem(db, PLAN, PLAN_ID);
  const [before, after] = [partsOfPlan(was), partsOfPlan(plan)];
  const written = withEditedFields(stored?.value ?? before.value, before.value, after.value);
  const { edited: setting } = withEditedFields(
    stored?.setting ?? before.setting,
    before.setting,
    after.setting,
  );
  if (stored && written.overwrites) keepVersion(db, PLAN, stored, now);
  editItem(db, PLAN, stored, { id: PLAN_ID, value: written.edited, setting }, now);
}
