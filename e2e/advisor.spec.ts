import { primetime as cli } from '../src/cli/run-cli.test-support';
import { deal } from '../src/engine/deal/show';
import { replay } from '../src/engine/game';
import { formatMoney, formatRounded } from '../src/engine/money';
import { expect, test } from './primetime';
import { DEAL } from './screens';

// The amounts are compared with the command line's, which are in dollars.
test.beforeEach(({ primetime }) => void (primetime.country = 'US'));

test('the odds and the advice match the command line, and asking marks the score', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(DEAL);
  await primetime.playToOffer(1);
  await expect(primetime.region('Odds')).toHaveCount(0);
  const { id: gameId, record } = primetime.openGame;
  expect(await primetime.call('advice', { gameId, temperament: 'bold' })).toMatchObject({ ok: false });
  expect(await primetime.call('reviewDeal', { gameId, temperament: 'bold' })).toMatchObject({ ok: false });
  expect(await primetime.call('playOn', { gameId, moves: [] })).toMatchObject({ ok: false });

  const { remaining, offers } = deal.view(replay(deal, record).value);
  const board = [
    '--amounts',
    remaining.map((cents) => cents / 100).join(),
    '--offer',
    String(offers[0] / 100),
  ];
  await primetime.button('Odds').click();
  await primetime.button('Ask the advisor').click();
  for (const [temperament, risk] of [
    ['Balanced', '1'],
    ['Cautious', '3'],
    ['Bold', '0'],
  ]) {
    const { mean, threshold } = JSON.parse(cli(['advise', ...board, '--risk', risk, '--json']).stdout);
    await primetime.choose(temperament);
    await expect(primetime.region('Odds')).toContainText(` ${formatRounded(mean * 100)}`);
    await expect(primetime.region('Advisor')).toContainText(
      `A ${temperament.toLowerCase()} player would take ${formatRounded(threshold * 100)} or more`,
    );
  }
  await primetime.decide('d');
  await primetime.toResult();
  await primetime.button('Scores').click();
  await expect(primetime.page.getByRole('row').nth(1)).toContainText('Advised');
});

test('a review grades each decision, and playing on shows the real offers and changes nothing', async ({
  primetime,
}) => {
  await primetime.launchQuick(['--game', 'deal', '--seed', '7']);
  await primetime.playToOffer(9);
  const { offers } = deal.view(replay(deal, primetime.openGame.record).value);
  await primetime.decide('n');
  await primetime.decide('k');
  await primetime.toResult();
  await primetime.goHome();

  await primetime.startWith(DEAL, { seed: 7 });
  await primetime.playToOffer(2);
  await primetime.decide('d');
  await primetime.toResult();
  const result = await primetime.result.innerText();
  await primetime.button('Review').click();
  await primetime.sees('1 best choice and 1 early deal.');
  await expect(primetime.page.getByRole('list', { name: 'Decisions' }).getByRole('listitem')).toHaveText([
    /Round 1.*No deal\s*Best choice/s,
    /Round 2.*Deal\s*(Early|Very early)/s,
    /Your winnings\s*\$[1-9]/,
  ]);
  await primetime.button('Show the maths').click();
  await expect(primetime.page.getByRole('row')).toHaveText([
    /Choice/,
    /No deal\s*Best/,
    /Deal\s*(Early|Very early)\s*\$/,
  ]);
  await expect(primetime.region('Where your winnings came from')).toContainText(
    /Given up, on average − \$[1-9].*luck.*= \$[1-9]/,
  );
  await primetime.button('Result').click();

  await primetime.button('Play on').click();
  for (const [index, count] of [4, 3, 2, 1, 1, 1, 1].entries()) {
    await primetime.openAny(count);
    await expect(primetime.region('Offer')).toContainText(
      `would have offered ${formatMoney(offers[index + 2])}`,
    );
    await primetime.button(index < 6 ? 'Next round' : 'Back to the result').click();
  }
  await expect(primetime.result).toHaveText(result, { useInnerText: true });
});
