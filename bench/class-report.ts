// Fills folders with classes and shows, times a class's report in main on each, and prints the times as JSON. It runs on
// Electron's Node. Leaving out the window makes the comparison harder, since drawing would add the same time to both sides.
import { NEXT } from '../src/engine/hosting/hosted.test-support';
import { DAY_MS } from '../src/engine/learning/history';
import { unwrap } from '../src/engine/result';
import { classReportOf } from '../src/main/class-report/class-report';
import { fillWeeks, lessonRecord, pupilNames } from '../src/main/class-report/lessons.test-support';
import { RunningCopy } from '../src/main/running-copy.test-support';
import { elapsedMs, median, medians } from './report';

const ROUNDS = 201;
const PUPILS = 28;
const [folder] = process.argv.slice(2);

function schoolWith(name, term, otherClasses) {
  const copy = new RunningCopy(`${folder}/${name}`);
  // It is a Friday, so that the last week's shows and the one that is timed share a week.
  copy.now += 4 * DAY_MS;
  const [reported] = Array.from({ length: 1 + otherClasses }, (_, index) => {
    const schoolClass = copy.addClass(`Class ${index + 1}`, pupilNames(PUPILS));
    fillWeeks(copy, schoolClass, {
      ...(index === 0 ? term : { weeks: 5, showsAWeek: 1 }),
      practising: 7,
      seed: index + 1,
    });
    return schoolClass;
  });
  return { copy, reported };
}

/** The reply is cloned, as it is on its way to a window. */
const timeReport =
  ({ copy, reported }) =>
  () =>
    elapsedMs(() =>
      structuredClone(
        unwrap(
          copy.act(() =>
            copy.storage.database.read((db) => classReportOf(db, { classId: reported.id, from: 'all' })),
          ),
        ),
      ),
    );

/** Times the moves that count answers: marking a whole class, and then voiding the first question of that show. */
async function timeMoves({ copy, reported }) {
  const { hosted } = copy;
  copy.act(() => unwrap(hosted.start(lessonRecord(reported, { on: ['rounding', 'decimals'], length: 15 }))));
  const play = (move) => {
    const { id: gameId, turn } = hosted.forHost(true);
    return elapsedMs(() => copy.act(() => unwrap(hosted.move({ gameId, turn }, move))));
  };
  const [marks, voids] = [[], []];
  while (hosted.forHost(true).controls.next) {
    await play(NEXT);
    if (hosted.forHost(true).room.scene.phase === 'reveal')
      marks.push(await play({ kind: 'enter-rest', response: 'right' }));
  }
  for (let round = 0; round < 9; round++)
    voids.push(await play({ kind: 'void', question: 1, isVoid: round % 2 === 0 }));
  return { mark: median(marks), void: median(voids) };
}

const schools = [
  schoolWith('few', { weeks: 1, showsAWeek: 5 }, 0),
  schoolWith('year', { weeks: 40, showsAWeek: 5 }, 29),
  schoolWith('crammed', { weeks: 8, showsAWeek: 25 }, 29),
];
const [few, year, crammed] = await medians(ROUNDS, ...schools.map(timeReport));
const moves = await timeMoves(schools[1]);
for (const { copy } of schools) copy.stop();
console.log(JSON.stringify({ few, year, crammed, moves }));
