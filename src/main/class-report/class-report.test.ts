import { describe, expect, test } from 'vitest';
import { quizOfLength } from '../../engine/hosting/hosted.test-support';
import { questionsOf } from '../../engine/hosting/questions';
import { DAY_MS } from '../../engine/learning/history';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { addPack, numbered } from '../making.test-support';
import { playRound } from '../quick-fire/rounds.test-support';
import { launch } from '../saves.test-support';
import { send } from '../transfer.test-support';
import { classReportOf } from './class-report';
import { holdLesson, lessonRecord, practiseAlone } from './lessons.test-support';
import { pupilReportsOf } from './pupil-report';
import { trendOf } from './trend';

const WEEK_MS = 7 * DAY_MS;
const SEVENS = { on: ['times-7'], length: 10 };
const say = (value) => value && english.say(value);

/** Each pupil has that many right, and misses the questions after those. */
const scoring = (scores) => (name, _question, index) => index < scores[name];

/**
 * Three weeks from Monday 1 March. The class has 12 of 30 on the 7 times table, its teams have 8 of 20 on a pack, and then
 * it has 31 of 40 on the table. In that last week Amy also has 6 of 15 by herself, on another topic.
 */
function threeWeeks() {
  const copy = launch();
  const schoolClass = copy.addClass('4B', ['Amy', 'Ben', 'Cal', 'Dee']);
  const ids = Object.fromEntries(schoolClass.pupils.map(({ id, name }) => [name, id]));
  holdLesson(copy, schoolClass, { ...SEVENS, absent: ['Dee'] }, scoring({ Amy: 7, Ben: 5, Cal: 0 }));
  copy.now += WEEK_MS;
  const onPack = { on: quizOfLength(5).source, length: 5, inTeams: true };
  const teamShow = holdLesson(copy, schoolClass, onPack, (_name, _question, index) => index < 2);
  copy.now += WEEK_MS;
  holdLesson(copy, schoolClass, SEVENS, scoring({ Amy: 10, Ben: 9, Cal: 3, Dee: 9 }));
  copy.now += DAY_MS;
  practiseAlone(copy, ids.Amy, { on: ['within-100'] }, (_question, index) => index < 6);
  return { copy, schoolClass, ids, teamShow };
}

const reportOn = ({ copy, schoolClass }, more = {}) =>
  unwrap(
    copy.storage.database.read((db) => classReportOf(db, { classId: schoolClass.id, from: 'all', ...more })),
  );

const replyAbout = ({ copy, schoolClass }, id) =>
  copy.storage.database.read((db) => pupilReportsOf(db, { classId: schoolClass.id, from: 'all' }, [id]));
const pageOf = (school, id) => unwrap(replyAbout(school, id))[0];

const gridOf = ({ rows }) =>
  Object.fromEntries(
    rows.map(({ subject, weeks }) => [
      subject,
      weeks.map(({ right, asked }) => `${right}/${asked}`).join(' '),
    ]),
  );

describe('a class’s report', () => {
  test('has each topic by week, with team shows and practice', () => {
    const school = threeWeeks();
    const report = reportOn(school);
    expect(report.weeks).toEqual(['2027-03-01', '2027-03-08', '2027-03-15']);
    expect(Object.entries(gridOf(report))).toEqual([
      ['pack:Long', '0/0 8/20 0/0'],
      ['times-7', '12/30 0/0 31/40'],
      ['within-100', '0/0 0/0 6/15'],
    ]);
    expect(report.rows.map(({ total, trend }) => [total.byTeams, trend.kind])).toEqual([
      [20, 'unclear'],
      [0, 'better'],
      [0, 'unclear'],
    ]);
    expect([report.covers, ...report.headline, report.rows[1].trend.detail].map(say)).toEqual([
      'The 8 weeks to 21 Mar 2027',
      'Getting better: The 7 times table.',
      'In shows: 40% in the earlier weeks, and 77% in the later ones',
    ]);
    expect(Object.keys(gridOf(reportOn(school, { from: 'shows' })))).toEqual(['pack:Long', 'times-7']);
    expect(gridOf(reportOn(school, { from: 'practice' }))).toEqual({ 'within-100': '6/15' });
  });

  test('says to reteach what the class misses now, and not what it has mended or only one pupil has met', () => {
    const [only, ...others] = reportOn(threeWeeks()).reteach;
    expect([only.name, say(only.evidence), only.hardest, others]).toEqual([
      'Long',
      '40% right in 20 answers since 8 Mar',
      { name: 'Question 3?', missed: 4, asked: 4 },
      [],
    ]);
  });

  test('says who needs help, from their own answers only', () => {
    const { pupils, help } = reportOn(threeWeeks());
    expect(say(help)).toBe('2 pupils of 4 need help.');
    expect(
      pupils.map(({ name, standing, latest, weakTopics, absences }) => [
        name,
        standing,
        latest.right,
        latest.asked,
        weakTopics.length,
        say(absences),
      ]),
    ).toEqual([
      ['Cal', 'behind', 3, 20, 1, null],
      ['Amy', 'topic', 23, 35, 1, null],
      ['Ben', 'keeping-up', 14, 20, 0, null],
      ['Dee', 'keeping-up', 9, 10, 0, '1 of the last 3 shows'],
    ]);
  });

  test('concludes nothing from a few answers, or about pupils from teams', () => {
    const copy = launch();
    const school = { copy, schoolClass: copy.addClass('4B', ['Amy', 'Ben']) };
    expect(reportOn(school)).toMatchObject({ weeks: [], rows: [], covers: null });
    holdLesson(copy, school.schoolClass, { on: ['times-2'], length: 3, inTeams: true }, (name) =>
      name === 'Team 1' ? false : null,
    );
    expect(reportOn(school).help.id).toBe('classReport.help.noAnswers');
    holdLesson(copy, school.schoolClass, { ...SEVENS, length: 4 }, () => false);
    const { reteach, noReteach, help, headline } = reportOn(school);
    expect([reteach, ...[noReteach, help, ...headline].map(({ id }) => id)]).toEqual([
      [],
      'classReport.reteachTooEarly',
      'classReport.help.tooEarly',
      'classReport.tooEarly',
    ]);
  });

  test('covers eight weeks, and goes back over a holiday to the weeks before', () => {
    const school = threeWeeks();
    school.copy.now += 7 * WEEK_MS;
    holdLesson(school.copy, school.schoolClass, SEVENS, () => true);
    const { weeks, earlier } = reportOn(school);
    expect([weeks, earlier]).toEqual([['2027-03-15', '2027-05-03'], '2027-03-08']);
    expect(reportOn(school, { lastWeek: earlier })).toMatchObject({
      weeks: ['2027-03-01', '2027-03-08'],
      earlier: null,
    });
  });

  test('has Quick fire, and a pupil’s own play of a pack only once the class has had that pack', () => {
    const school = threeWeeks();
    const { copy, ids } = school;
    copy.act(() => copy.players.switchTo(ids.Ben));
    for (const title of ['Long', 'Football']) {
      copy.start({
        show: 'millionaire',
        options: { mode: 'pack-practice', packId: addPack(copy, numbered(4), title) },
      });
      copy.play();
    }
    const asked = () =>
      Object.fromEntries(
        reportOn(school, { from: 'practice' }).rows.map(({ subject, total }) => [subject, total.asked]),
      );
    expect(asked()).toEqual({ 'pack:Long': 4, 'within-100': 15 });
    playRound(copy);
    expect(Object.keys(asked()).filter((subject) => subject.startsWith('times-'))).not.toEqual([]);
  });

  test('loses a deleted show, and is the same on another computer', async () => {
    const school = threeWeeks();
    const other = launch();
    await send(school.copy, other);
    expect(reportOn({ ...school, copy: other })).toEqual(reportOn(school));
    school.copy.delete('show', school.teamShow);
    expect(reportOn(school)).toMatchObject({ weeks: ['2027-03-01', '2027-03-15'], reteach: [] });
  });
});

describe('a pupil’s page', () => {
  test('has their own answers, their absence, their team’s result and their latest misses', () => {
    const school = threeWeeks();
    const page = pageOf(school, school.ids.Dee);
    expect(gridOf(page)).toEqual({ 'times-7': '9/10' });
    expect(page.shows.map(({ date, outcome }) => `${date} ${say(outcome)}`)).toEqual([
      '2027-03-15 9 of 10 right',
      expect.stringMatching(/^2027-03-08 Team result \(Team \d\): 2 of 5$/),
      '2027-03-01 Absent',
    ]);
    const last = questionsOf(lessonRecord(school.schoolClass, SEVENS).options, 1).at(-1);
    expect([page.misses, page.weak]).toEqual([
      [{ name: last.text, isOwnText: false, isStep: false, date: '2027-03-15' }],
      [],
    ]);
    expect(pageOf(school, school.ids.Cal).weak.map(({ subject }) => subject)).toEqual(['times-7']);
  });

  test('leaves another class’s shows to that class, and gives the pupil’s practice to both', () => {
    const school = threeWeeks();
    const { copy, ids } = school;
    const club = { copy, schoolClass: copy.addClass('Club', ['Amy'], ['Amy']) };
    const before = gridOf(reportOn(school));
    holdLesson(copy, club.schoolClass, { on: ['times-9'], length: 5 }, () => true);
    expect([gridOf(reportOn(school)), gridOf(reportOn(club))]).toEqual([
      before,
      { 'times-9': '5/5', 'within-100': '6/15' },
    ]);
    const page = pageOf(school, ids.Amy);
    expect([Object.keys(gridOf(page)), say(page.note)]).toEqual([
      ['within-100', 'times-7'],
      'Also in Club. Shows there are not counted here.',
    ]);
  });

  test('of a pupil who has left keeps their shows, and the class keeps them after an erasure too', async () => {
    const school = threeWeeks();
    const { copy, ids, schoolClass } = school;
    copy.act(() => unwrap(copy.classes.edit(schoolClass.id, { kind: 'remove', playerId: ids.Amy })));
    const page = pageOf(school, ids.Amy);
    expect([gridOf(page), page.note.id]).toEqual([{ 'times-7': '7/10 10/10' }, 'classReport.hasLeft']);
    unwrap(await copy.recentlyDeleted.erase({ entry: copy.delete('player', ids.Cal).key }));
    const report = reportOn(school);
    expect([gridOf(report), report.pupils.map(({ name }) => name)]).toEqual([
      { 'pack:Long': '0/0 8/20 0/0', 'times-7': '12/30 0/0 31/40' },
      ['Ben', 'Dee'],
    ]);
    expect(replyAbout(school, ids.Cal).reason).toEqual({ id: 'classReport.noPupil' });
  });
});

test.each([
  // 70 to 80 in a hundred is 1.63 standard errors, and in two hundred 2.31.
  ['unclear', [70, 100], [80, 100]],
  ['better', [140, 200], [160, 200]],
  ['worse', [9, 10], [4, 10]],
  ['unclear', [9, 9], [0, 9]],
  ['steady', [15, 20], [16, 20]],
  ['unclear', [7, 10], [7, 10]],
])('a trend is %s from %j to %j', (kind, ...weeks) => {
  const results = weeks.map(([right, asked], week) => ({ source: 'shows', week: `${week}`, right, asked }));
  expect(trendOf(results).kind).toBe(kind);
});

test('a move from pupils to teams is not taken for progress', () => {
  const results = [
    { source: 'shows', week: '1', right: 40, asked: 100 },
    { source: 'teams', week: '2', right: 38, asked: 40 },
  ];
  expect(trendOf(results).kind).toBe('unclear');
});
