// What main and the screens exchange about a class's report over time, and about each pupil's page in it.
import * as v from 'valibot';
import type { Mastery, Tally } from '../engine/learning/history';
import type { Subject } from '../engine/learning/subjects';
import type { Topic } from '../engine/questions/topics/topic';
import type { BadgeId } from '../engine/records/badges';
import { IdSchema } from '../engine/records/id';
import type { Message, Value } from '../messages/message';

export const ClassReportRequestSchema = v.object({
  classId: IdSchema,
  from: v.picklist(['all', 'shows', 'practice']),
  /** The Monday of the last week to cover. Without it, the report ends at the latest week with any answers. */
  lastWeek: v.optional(v.pipe(v.string(), v.isoDate())),
});
export type ClassReportRequest = v.InferOutput<typeof ClassReportRequestSchema>;

export interface Square extends Tally {
  /** How many of the answers were teams'. */
  byTeams: number;
  band: Mastery;
}

export interface Named {
  subject: Subject;
  name: Value;
  /** It is null for a pack, and for the sums that belong to no topic. */
  topic: Pick<Topic, 'id' | 'table'> | null;
  /** It is null unless the subject is a pack. */
  packTitle: string | null;
}

export interface Trend {
  kind: 'better' | 'worse' | 'steady' | 'unclear';
  /** The figures behind it, or why there are none. */
  detail: Message;
}

export interface TopicRow extends Named {
  /** A square for each of the period's weeks. */
  weeks: Square[];
  total: Square;
  trend: Trend;
}

/** A topic to go over again. */
export interface WeakTopic extends Named {
  /** The latest answers on it as a sentence, which says if they are few. */
  evidence: Message;
}

/** The part that the class's page and a pupil's page share. */
export interface Period {
  className: Value;
  /** The Monday of each week that has answers, the earliest first. */
  weeks: string[];
  /** Says which weeks are covered. It is null if there are none. */
  covers: Message | null;
  /** The `lastWeek` that asks for the period before this one, if there is one. */
  earlier: string | null;
  /** The topics that need the most work come first. */
  rows: TopicRow[];
  /** Says what is getting better or worse. */
  headline: Message[];
}

export interface PupilLine {
  id: string;
  name: string;
  badge: BadgeId;
  /** The pupil's latest answers of their own. */
  latest: Square;
  /** `behind` is for a pupil who is weak overall, and `topic` for one who is weak only where the class is not. */
  standing: 'behind' | 'topic' | 'keeping-up' | 'early' | 'none';
  weakTopics: Value[];
  /** Says how many of the class's latest shows they missed, if any. */
  absences: Message | null;
}

export interface ClassReport extends Period {
  reteach: (WeakTopic & { hardest: { name: Value; missed: number; asked: number } | null })[];
  /** Says why the list to reteach is empty. */
  noReteach: Message;
  /** The pupils who need the most help come first. */
  pupils: PupilLine[];
  /** Says how many need help, and names nobody. */
  help: Message;
  /** Says how many answers each pupil is judged on. */
  judgedOn: Message;
}

export interface PupilShow {
  id: string;
  date: string;
  subjects: Value;
  /** The pupil's own result, their team's, or that they were absent or gave no answer. */
  outcome: Message;
  isOwn: boolean;
}

export interface PupilReport extends Period {
  pupil: Pick<PupilLine, 'id' | 'name' | 'badge'>;
  /** Says that the pupil has left the class, or is in others too. */
  note: Message | null;
  /** The latest first. */
  shows: PupilShow[];
  /** What their latest answers show to be weak, and then what was weak earlier. */
  weak: Named[];
  /** The questions that they missed last time they met them, the latest first. One with a diagram is named by its step. */
  misses: { name: Value; isOwnText: boolean; isStep: boolean; date: string }[];
}
