// Plays long and short hosted shows through main's own parts, on a real file, and prints the times as JSON. It runs on
// Electron's Node, which has SQLite. No window is needed, since a seat's response does not come from one.
import { NEXT, quizOfLength, recordOf, seatView } from '../src/engine/hosting/hosted.test-support';
import { unwrap } from '../src/engine/result';
import { RunningCopy } from '../src/main/running-copy.test-support';
import { median } from './report';

const ROUNDS = 9;
const [folder] = process.argv.slice(2);

function msFor(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Plays on until every seat has responded to question `last`. Gives the time of each response to that question. */
function playTo(copy, last) {
  const { hosted } = copy;
  for (;;) {
    const { id: gameId, turn, room } = hosted.forHost(true);
    if (room.scene.phase === 'choices') {
      const times = room.seats.map(({ id: seat }, position) => {
        const { prompt: asked, response: before } = seatView(hosted.current.state, seat);
        // A repeated response is not stored, so each one differs from the seat's last.
        const [prompt, response] = [
          asked.id,
          asked.options.filter((option) => option !== before)[position % 3],
        ];
        // An event costs its commit, and then a new view for the host, the room and the seat.
        return msFor(() => {
          copy.act(() => hosted.respond(gameId, [{ seat, prompt, response, at: 0 }]));
          return [hosted.forHost(true), hosted.forRoom, seatView(hosted.current.state, seat)];
        });
      });
      if (room.scene.question.number === last) return times;
    }
    copy.act(() => unwrap(hosted.move({ gameId, turn }, NEXT)));
  }
}

function showAt(name, seats, questions, reached) {
  const copy = new RunningCopy(`${folder}/${name}`);
  copy.act(() => unwrap(copy.hosted.start(recordOf(quizOfLength(questions), seats))));
  playTo(copy, reached);
  return { copy, id: copy.hosted.forHost(true).id, reached };
}

const resume = ({ copy, id }) =>
  msFor(() => {
    copy.act(() => unwrap(copy.hosted.show(id)));
    return copy.hosted.forHost(true);
  });

const [early, late, small] = [
  showAt('early', 100, 50, 1),
  showAt('late', 100, 50, 50),
  showAt('small', 8, 15, 15),
];
const samples = { resumeLong: [], resumeSmall: [], earlyEvent: [], lateEvent: [] };
for (let round = 0; round < ROUNDS; round++) {
  samples.resumeLong.push(resume(late));
  samples.resumeSmall.push(resume(small));
}
// The seats change their responses, in the two shows by turns, so that a busy moment slows both alike.
for (let round = 0; round < 3; round++) {
  samples.earlyEvent.push(...playTo(early.copy, early.reached));
  samples.lateEvent.push(...playTo(late.copy, late.reached));
}
for (const { copy } of [early, late, small]) copy.stop();
console.log(
  JSON.stringify(Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]))),
);
