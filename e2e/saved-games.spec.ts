import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';
import { firstReleasePractice } from '../src/main/storage/migrations/old-practice/first-release.test-support';

test('after SIGKILL both shows resume at the same turn', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(4);
  const question = await primetime.region('Question 4').innerText();
  await primetime.goHome();
  await primetime.play(DEAL);
  await primetime.playToOffer(2);
  const offer = await primetime.region('Offer').innerText();
  await primetime.kill();

  await primetime.launch();
  await primetime.play(DEAL, 'Resume');
  await expect(primetime.region('Offer')).toHaveText(offer, { useInnerText: true });
  await primetime.goHome();
  await primetime.play(MILLIONAIRE, 'Resume');
  await expect(primetime.region('Question 4')).toHaveText(question, { useInnerText: true });
});

test('starting over an unfinished game asks first', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(3);
  await primetime.quit();
  await primetime.launch(['--game', 'millionaire']);
  await expect(primetime.dialog).toContainText('unfinished game at question 3');
  await primetime.press('Enter');
  await primetime.atQuestion(3);
  await primetime.goHome();
  await primetime.startWith(MILLIONAIRE, {});
  await primetime.button('Start over').click();
  await primetime.atQuestion(1);
});

test('a bad seed says what is allowed, and a good one starts its game', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.startWith(MILLIONAIRE, { choice: 'Classic', seed: '12x' });
  await expect(primetime.dialog.getByRole('alert')).toContainText(
    'whole number from -2147483648 to 4294967295',
  );
  await primetime.page.getByLabel('Seed').fill(' 2 ');
  await primetime.press('Enter');
  await primetime.sees('41 − 16');
});

test('main refuses malformed, illegal and stale moves, and sends no seed', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(DEAL);
  const { id: gameId, record } = primetime.openGame;
  const accepted = await primetime.call('move', { gameId, turn: 0, move: 5 });
  const before = primetime.openGame.record;
  for (const [request, id] of [
    [{ gameId, turn: 0, move: 6 }, 'game.turnPlayed'],
    [{ gameId, turn: 1, move: 5 }, 'deal.caseIsYours'],
    [{ gameId, turn: 1, move: 27 }, 'deal.noSuchCase'],
    [{ gameId, turn: 1, move: 'deal' }, 'deal.noSuchCase'],
    [{ gameId, turn: 1, move: 'A' }, 'game.otherShowsMove'],
    [{ gameId, turn: 1, move: 1.5 }, 'bridge.malformed'],
    [{ gameId: 'other', turn: 1, move: 6 }, 'game.notOnScreen'],
    [null, 'bridge.malformed'],
  ]) {
    expect(await primetime.call('move', request)).toEqual({
      ok: false,
      reason: expect.objectContaining({ id }),
    });
  }
  expect(await primetime.call('constructor')).toMatchObject({ ok: false });
  expect(primetime.openGame.record).toEqual(before);

  expect(accepted.ok).toBe(true);
  const others = ['replay', 'show', 'copyResult'].map((name) => primetime.call(name, { gameId }));
  expect(JSON.stringify([accepted, await primetime.call('boot'), await Promise.all(others)])).not.toContain(
    String(record.seed),
  );
});

test('a game’s options stay in main, since they can hold answers', async ({ primetime }) => {
  await primetime.launchQuick();
  const facts = ['847 × 613', '7 × 8'];
  const options = firstReleasePractice({ facts });
  const started = await primetime.call('start', {
    source: { from: 'seed', seed: '1', setup: { show: 'millionaire', options } },
  });
  const { id: gameId, view } = started.value.game;
  const [unasked] = facts.filter((fact) => fact !== view.current.text);
  const replies = [
    started,
    await primetime.call('boot'),
    await primetime.call('move', { gameId, turn: 0, move: 'withdraw' }),
  ];
  replies.push(await primetime.call('history'), await primetime.call('replay', { gameId }));
  expect(replies.map(({ ok }) => ok)).not.toContain(false);
  expect(JSON.stringify(replies)).not.toContain(unasked);

  await primetime.call('start', { source: { from: 'again', gameId } });
  expect(primetime.openGame.record.options.mode).toBe('adaptive');
});
