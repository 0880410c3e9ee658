import { USUAL_PLAN } from '../src/engine/hosting/plan';
import { unwrap } from '../src/engine/result';

/**
 * Plays a whole show for a class without using the screens. `scores` says how many each seat has right, by its name, and
 * `others` is for the seats that it leaves out. A team's answers are corrections, since only a pupil can be marked.
 */
export async function holdShow(primetime, request, scores, others) {
  const started = unwrap(
    await primetime.call('startHosted', { ...USUAL_PLAN, standings: 'end', ...request }),
  );
  await primetime.page.evaluate(
    async ([show, scores, others, isIndividual]) => {
      const play = async (move) => {
        const reply = await window.api.call('hostMove', { gameId: show.id, turn: show.turn, move });
        if (!reply.ok) throw new Error(reply.reason.id);
        show = reply.value;
      };
      while (show.controls.next) {
        await play({ kind: 'next' });
        const { phase, question } = show.room.scene;
        if (phase !== 'reveal') continue;
        const markFor = (score) => (question.number <= score ? 'right' : 'wrong');
        for (const { id: seat, name } of show.roll.filter(({ name }) => !isIndividual || name in scores))
          await play({
            kind: 'correct',
            question: question.number,
            seat,
            response: markFor(scores[name] ?? others),
          });
        if (isIndividual && show.controls.awaited.length > 0)
          await play({ kind: 'enter-rest', response: markFor(others) });
      }
      await window.api.call('leaveHosted', { gameId: show.id });
    },
    [started, scores, others, request.isIndividual],
  );
}

export async function openClassReport(primetime) {
  await primetime.page.reload();
  await primetime.page.getByRole('main').waitFor();
  await primetime.menu('Host');
  await primetime.choose('Classes');
  await primetime.button('Class report').click();
}
