import { played, SKIP } from '../src/engine/hosting/report.test-support';
import { after } from '../src/engine/hosting/hosted.test-support';
import { replayHosted } from '../src/engine/hosting/rules';
import { unwrap } from '../src/engine/result';
import { latestShowAtStart } from './database';

/**
 * Starts a Millionaire and plays it without its screens. Each row is a question's answers, as `played` takes them, or
 * `skip`, or a host's move. Gives the show's id.
 */
export async function playQuiz(host, request, rows) {
  await host.startWith(request);
  const { record } = rows.reduce(
    (state, row) =>
      typeof row === 'string' && row !== 'skip'
        ? played(state, [row])
        : after(state, row === 'skip' ? SKIP : row),
    unwrap(replayHosted(latestShowAtStart(host.primetime.saves))),
  );
  const gameId = (await host.primetime.call('boot')).value.hosted.id;
  await host.page.evaluate(
    async ([gameId, events]) => {
      for (const [turn, { move }] of events.entries()) {
        const reply = await window.api.call('hostMove', { gameId, turn, move });
        if (!reply.ok) throw new Error(reply.reason.id);
      }
    },
    [gameId, record.events],
  );
  await host.page.reload();
  await host.controls.waitFor();
  return gameId;
}
