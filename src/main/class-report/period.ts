// This folder makes a class's report over time (`class-report.ts`), each pupil's page (`pupil-report.ts`), and the tables
// that they are saved as. This file has what the two pages share: the weeks that they cover, and a row for each topic.
import type {
  ClassReportRequest,
  Named,
  Period,
  Square,
  TopicRow,
  Trend,
  WeakTopic,
} from '../../contract/class-report';
import { bandOf, BANDS, percentRight } from '../../engine/learning/bands';
import { totalOf, type Tally } from '../../engine/learning/history';
import { OTHER_SUMS, packTitleIn, QUIZ_TITLE, type Subject } from '../../engine/learning/subjects';
import { dateAfter, weekOf } from '../../engine/moment';
import { topicWith } from '../../engine/questions/topics/table';
import { dateAt, dayOf } from '../../messages/figures';
import { message, type Message } from '../../messages/message';
import { sideBySide } from '../../messages/side-by-side';
import { latestWeekBefore, showResultsOf, type Scope, type WeekResult } from '../storage/sql/class-results';
import { nameOfClass, type StoredClass } from '../storage/sql/classes';
import type { Connection } from '../storage/sql/connection';
import { FEWEST_ANSWERS, trendOf } from './trend';

const WEEKS_COVERED = 8;
/** A square with fewer answers than this gets no colour. */
const FEWEST_IN_SQUARE = 5;
/** A topic is judged on its latest weeks, going back until they have this many answers. Fewer are called few. */
const ENOUGH_ANSWERS = 20;
const MOST_NAMED = 3;
const END_OF_TIME = '9999';

export interface Covered {
  scope: Scope;
  /** The results of the class's shows. It is empty if only practice was asked for. */
  shows: WeekResult[];
  earlier: string | null;
}

/** Finds the weeks to cover. A pupil's page covers the same weeks as the class's. */
export function coveredBy(
  db: Connection,
  schoolClass: StoredClass,
  { from, lastWeek }: ClassReportRequest,
): Covered {
  const sources = {
    classId: from === 'practice' ? null : schoolClass.id,
    practisingIds: from === 'shows' ? [] : schoolClass.pupilIds,
  };
  const last = latestWeekBefore(db, sources, lastWeek ? dateAfter(weekOf(lastWeek), 1) : END_OF_TIME);
  if (last === null) return { scope: { ...sources, weeks: ['', ''], packs: [] }, shows: [], earlier: null };
  const weeks = [dateAfter(last, -7 * (WEEKS_COVERED - 1)), last] as const;
  const shows = showResultsOf(db, schoolClass.id, weeks);
  const packs = [...new Set(shows.map(({ subject }) => subject))].filter(
    (each) => packTitleIn(each) !== null,
  );
  return {
    scope: { ...sources, weeks, packs },
    shows: from === 'practice' ? [] : shows,
    earlier: latestWeekBefore(db, sources, weeks[0]),
  };
}

export function named(subject: Subject): Named {
  const packTitle = packTitleIn(subject);
  if (packTitle !== null)
    return {
      subject,
      name: packTitle === QUIZ_TITLE ? message('quiz.name') : packTitle,
      topic: null,
      packTitle,
    };
  if (subject === OTHER_SUMS)
    return { subject, name: message('classReport.otherSums'), topic: null, packTitle };
  const { id, name, table } = topicWith(subject);
  return { subject, name, topic: { id, table }, packTitle };
}

export function squareOf(results: readonly (Tally & { source?: WeekResult['source'] })[]): Square {
  const { right, asked } = totalOf(results);
  const byTeams = results.reduce((sum, result) => sum + (result.source === 'teams' ? result.asked : 0), 0);
  return { right, asked, byTeams, band: bandOf({ right, asked }, FEWEST_IN_SQUARE) };
}

/** The share of misses, drawn towards one in five so that six misses in seven come before one in one. */
export const needIn = ({ right, asked }: Tally): number => (asked - right + 1) / (asked + 5);

export interface Judged {
  subject: Subject;
  results: WeekResult[];
  /** The latest weeks' answers, and the most pupils who took part in any of them. */
  latest: Tally;
  people: number;
  since: string;
}

/** Groups results by subject, with the greatest need first. */
export function judged(all: readonly WeekResult[]): Judged[] {
  const latestFirst = all.toSorted((a, b) => (a.week < b.week ? 1 : a.week > b.week ? -1 : 0));
  return [...Map.groupBy(latestFirst, ({ subject }) => subject)]
    .map(([subject, results]) => {
      const taken: WeekResult[] = [];
      for (const result of results)
        if (result.week === taken.at(-1)?.week || totalOf(taken).asked < ENOUGH_ANSWERS) taken.push(result);
      const people = Math.max(...taken.map((result) => result.people));
      return { subject, results, latest: totalOf(taken), people, since: taken.at(-1)?.week ?? '' };
    })
    .sort((a, b) => needIn(b.latest) - needIn(a.latest) || (a.subject < b.subject ? -1 : 1));
}

/** Other sums are a mixture, so they are never named as something to go over. */
export const isWeak = (
  { subject, latest }: Pick<Judged, 'subject' | 'latest'>,
  fewest = FEWEST_ANSWERS,
): boolean => subject !== OTHER_SUMS && latest.asked >= fewest && percentRight(latest) < BANDS.fair;

export function weakTopicOf({ subject, latest, since }: Judged): WeakTopic {
  const figures = { ...latest, percent: percentRight(latest), since: dayOf(since, 'time.shortDay') };
  const evidence = message(
    latest.asked < ENOUGH_ANSWERS ? 'classReport.evidenceFew' : 'classReport.evidence',
    figures,
  );
  return { ...named(subject), evidence };
}

/** One pupil seldom has enough answers on a single topic, so the topics are also taken together. */
function headlineOf(rows: readonly TopicRow[], overall: Trend): Message[] {
  const said = (['better', 'worse'] as const).flatMap((kind) => {
    const names = rows.filter(({ trend }) => trend.kind === kind).map(({ name }) => name);
    if (names.length > MOST_NAMED) return message(`classReport.many.${kind}`, { count: names.length });
    return names.length > 0 ? message(`classReport.some.${kind}`, { topics: sideBySide(names) }) : [];
  });
  if (said.length > 0 || rows.length === 0) return said;
  if (overall.kind === 'better' || overall.kind === 'worse')
    return [message(`classReport.overall.${overall.kind}`, { figures: overall.detail })];
  if (rows.some(({ trend }) => trend.kind === 'steady')) return [message('classReport.noChange')];
  return [
    overall.detail.id === 'classReport.change.none'
      ? message('classReport.tooEarly')
      : message('classReport.overall.unclear', { figures: overall.detail }),
  ];
}

export function periodOf(
  schoolClass: StoredClass,
  { scope, earlier }: Covered,
  topics: readonly Judged[],
): Period {
  const weeks = [...new Set(topics.flatMap(({ results }) => results.map(({ week }) => week)))].sort();
  const rows = topics.map(({ subject, results }) => ({
    ...named(subject),
    weeks: weeks.map((week) => squareOf(results.filter((result) => result.week === week))),
    total: squareOf(results),
    trend: trendOf(results),
  }));
  const last = scope.weeks[1];
  const until = last && dateAt(new Date(`${dateAfter(last, 6)}T12:00`).getTime());
  return {
    className: nameOfClass(schoolClass),
    weeks,
    covers: until ? message('classReport.covers', { count: WEEKS_COVERED, until }) : null,
    earlier,
    rows,
    headline: headlineOf(rows, trendOf(topics.flatMap(({ results }) => results))),
  };
}
