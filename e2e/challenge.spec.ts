import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';

const challengeOf = (primetime) => primetime.button('Today’s challenge');

test('a challenge is the same for everyone, played once, and secret until its date is over', async ({
  primetime,
}) => {
  primetime.useOwnClock();
  await primetime.launchQuick();
  await primetime.setClock('2027-03-01T12:00Z');
  await primetime.play(MILLIONAIRE);
  await primetime.goHome();
  await primetime.playChallenge(MILLIONAIRE);
  const { seed } = primetime.openGame.record;
  await primetime.climbTo(3);
  await primetime.goHome();
  await primetime.playChallenge(MILLIONAIRE);
  await primetime.atQuestion(3);
  await primetime.withdraw();
  await primetime.unfold();
  await expect(primetime.result).toContainText(/A challenge counts.*Streak 1 day.*Shown tomorrow/);
  await expect(primetime.result).not.toContainText(String(seed));
  expect(await primetime.copyResult()).toMatch(/Challenge of 2027-03-01\nI got HK\$2,000 \(question 3\)$/);

  await primetime.goHome();
  await challengeOf(primetime).click();
  await expect(primetime.dialog).toContainText(/Millionaire\s*Standard\s*HK\$2,000/);
  await primetime.press('Escape');
  await expect(primetime.region(MILLIONAIRE)).toContainText(/Resume Question 1.*Best HK\$2,000/);
  expect(await primetime.call('start', { source: { from: 'challenge', show: 'millionaire' } })).toMatchObject(
    { ok: false },
  );
  await primetime.setClock('2027-03-02T00:01Z');
  await primetime.openHistory();
  await primetime.button('Review').click();
  await primetime.button('Result').click();
  await primetime.unfold();
  await expect(primetime.result).toContainText(`Seed ${seed}`);

  await primetime.goHome();
  await primetime.addPlayer('Elsewhere');
  await primetime.setClock('2027-02-28T20:00Z', 'Asia/Tokyo');
  await primetime.playChallenge(MILLIONAIRE);
  expect(primetime.openGame).toMatchObject({ record: { seed }, origin: { date: '2027-03-01' } });
});

test('a streak holds across midnight mid-game, daylight saving and a change of time zone', async ({
  primetime,
}) => {
  primetime.useOwnClock();
  await primetime.launchQuick();
  const finish = async (streak) => {
    await primetime.withdraw();
    await primetime.goHome();
    await expect(challengeOf(primetime)).toContainText(`${streak}-day streak`);
  };
  await primetime.setClock('2027-03-13T23:59-08:00', 'America/Los_Angeles');
  await primetime.playChallenge(MILLIONAIRE);
  await primetime.setClock('2027-03-14T00:05-08:00', 'America/Los_Angeles');
  // This game counts for the challenge's own date, and for the date on which it was finished.
  await finish(2);
  await primetime.setClock('2027-03-14T23:30-07:00', 'America/Los_Angeles');
  await primetime.playChallenge(MILLIONAIRE);
  await finish(2);
  await primetime.setClock('2027-03-16T09:00+11:00', 'Australia/Sydney');
  await primetime.playChallenge(MILLIONAIRE);
  await finish(3);
  await primetime.setClock('2027-03-18T09:00+11:00', 'Australia/Sydney');
  await expect(challengeOf(primetime)).toContainText('18 March · The same game for everyone');
});

test('a copied code starts the same game, unranked, and a mistyped one is refused', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.startWith(DEAL, { choice: 'Classic Banker' });
  await primetime.board();
  const { record } = primetime.openGame;
  await primetime.dealAtOnce();
  const copied = await primetime.copyResult();
  const [, code] =
    /^Primetime: Deal or No Deal, Classic Banker\nI got HK\$[\d,]+ \(round 1\)\nGame code: (\S+)$/.exec(
      copied,
    );

  await primetime.goHome();
  await primetime.button(/Options/, primetime.region(DEAL)).click();
  await primetime.unfold();
  await primetime.button('Play a game code…').click();
  await primetime.page.keyboard.type(`${code.slice(0, -1)}${code.endsWith('7') ? 8 : 7}\n`);
  await expect(primetime.dialog.getByRole('alert')).toContainText('has a mistake');
  await primetime.page.getByRole('textbox').fill(` ${code.toLowerCase().replace('-', '  ')} `);
  await primetime.press('Enter');
  await primetime.board();
  expect(primetime.openGame).toMatchObject({ record, origin: { kind: 'chosen' } });
});

test('a result copied in another language still gives its game', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(MILLIONAIRE);
  const { id: gameId, record } = primetime.openGame;
  await primetime.withdraw();
  await primetime.setLanguage('en-XA');
  await primetime.call('copyResult', { gameId });
  const copied = await primetime.app.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied.replace(/HK\$|\w{4}-\w{4}-\w{4}/g, '')).not.toMatch(/[a-z]/i);

  await primetime.setLanguage('en');
  await primetime.menu('Play a Game Code…');
  await primetime.page.getByRole('textbox').fill(copied);
  await primetime.press('Enter');
  await primetime.board();
  expect(primetime.openGame.record).toEqual(record);
});
