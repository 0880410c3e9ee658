import fs from 'node:fs';
import path from 'node:path';
import { countries } from 'countries-list';
import { expect, test } from 'vitest';
import { BOARDS } from '../engine/deal/boards';
import { dollars } from '../engine/money';
import { amountIn, money } from '../messages/figures';
import { EARLIER_MONEY } from '../messages/money';
import { speechOf } from '../messages/speech/speech';
import { AppLanguage, regionIn } from './language';
import { moneyOfRegion } from './region-money';
import { copyOfFixture, eventually, launch, opened, relaunch } from './saves.test-support';

const MILLION = dollars(1_000_000);

async function wordsOf(copy, region, locale = 'en') {
  const language = new AppLanguage(copy.storage.settings, [locale], region);
  await language.load();
  copy.storage.save();
  return language.words;
}

const written = (words, amount, purses = ['millionaire', 'deal']) =>
  purses.map((purse) => words.say(money(purse, amount)).replaceAll('\u00a0', ' '));
const choose = (copy, sign) => copy.act(() => copy.storage.settings.change({ money: sign }));

test.each([
  ['ES', 'es-ES', '1.000.000 €', '0,01 €', '1000000 de euros'],
  ['ES', 'en', '€1,000,000', '€0.01', '1000000 euros'],
  ['HK', 'zh-HK', 'HK$1,000,000', 'HK$0.01', '一百萬元'],
  ['US', 'en-US', '$1,000,000', '$0.01', '1000000 dollars'],
  ['US', 'es', '1.000.000 $', '0,01 $', '1000000 de dólares'],
  ['MX', 'es-MX', '$1,000,000', '$0.01', '1000000 pesos mexicanos'],
  ['CN', 'zh-CN', '¥1,000,000', '¥0.01', '一百万元'],
  ['JP', 'en', '¥1,000,000', '¥0.01', '1000000 Japanese yen'],
  ['BR', 'en', 'R$1,000,000', 'R$0.01', '1000000 Brazilian reals'],
  ['CH', 'en', 'CHF 1,000,000', 'CHF 0.01', '1000000 Swiss francs'],
  ['MY', 'en', 'RM 1,000,000', 'RM 0.01', '1000000 ringgit'],
  ['ZZ', 'en', '$1,000,000', '$0.01', '1000000 dollars'],
  ['', 'en', '$1,000,000', '$0.01', '1000000 dollars'],
])(
  'a new install in “%s”, speaking %s, plays both shows for %s',
  async (region, locale, top, least, said) => {
    const words = await wordsOf(launch(), region, locale);
    expect([...written(words, MILLION), ...written(words, 1)]).toEqual([top, top, least, least]);
    expect(speechOf(money('deal', MILLION), words)).toBe(said);
  },
);

test('a language’s region stands in for the system’s', () => {
  expect([['', 'es-419', 'zh-Hant-HK', 'en-US'], ['en']].map(regionIn)).toEqual(['HK', '']);
});

test('every region has a short sign', () => {
  for (const region of Object.keys(countries)) expect(moneyOfRegion(region).sign).toMatch(/^.{1,5}$/u);
});

test('the sign stays when the computer travels, and Classic and other boards keep their own', async () => {
  const copy = launch();
  await wordsOf(copy, 'ES');
  const words = await wordsOf(relaunch(copy), 'US', 'es-ES');
  expect(written(words, MILLION, ['deal', 'classic'])).toEqual(['1.000.000 €', 'HK$1.000.000']);
  expect(written(words.forClassic(), MILLION, ['millionaire'])).toEqual(['HK$1.000.000']);
  expect(words.say(amountIn(BOARDS.uk.unit, 100))).toBe('£1');
});

test.each([1, 2])('an install of format %i that never chose a sign keeps HK$ and $', async (format) => {
  const copy = await opened(copyOfFixture(format));
  await eventually(() => expect(copy.storage.settings.state).toBe('valid'));
  expect(written(await wordsOf(copy, 'ES'), MILLION)).toEqual(['HK$1,000,000', '$1,000,000']);
  expect(written(await wordsOf(relaunch(copy), 'ES'), MILLION)).toEqual(['HK$1,000,000', '$1,000,000']);
});

test('a sign that was chosen before stays as it was written, until one is chosen for both shows', async () => {
  const folder = copyOfFixture(2);
  fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify({ format: 2, moneySign: '€' }));
  const copy = await opened(folder);
  const shown = async () => written(await wordsOf(copy, 'MX', 'es-ES'), MILLION);
  expect(await shown()).toEqual(['€1.000.000', '$1.000.000']);
  choose(copy, '£');
  expect(await shown()).toEqual(['1.000.000 £', '1.000.000 £']);
  choose(copy, EARLIER_MONEY);
  expect(await shown()).toEqual(['€1.000.000', '$1.000.000']);
});
