import { expect, test } from 'vitest';
import { chooseVoice } from './choose-voice';

const listOf = (...voices) =>
  voices.map(([name, lang, localService = true]) => ({ name, lang, localService }));

const SYSTEMS = {
  Linux: listOf(
    ['Cantonese+Demonic', 'yue'],
    ['Cantonese', 'yue'],
    ['Mandarin, latin as English', 'cmn'],
    ['Mandarin, latin as Pinyin', 'cmn-LATN-PINYIN'],
    ['America', 'en-US'],
    ['Great Britain', 'en-GB'],
    ['Estonian', 'et'],
    ['Latin America', 'es-419'],
    ['Spain', 'es'],
  ),
  macOS: listOf(
    ['Bubbles', 'en-US'],
    ['Meijia', 'zh-TW'],
    ['Mónica', 'es-ES'],
    ['Paulina', 'es-MX'],
    ['Samantha', 'en-US'],
    ['Sinji', 'zh-HK'],
    ['Tingting', 'zh-CN'],
  ),
  'Windows in Beijing': listOf(['Huihui', 'zh-CN'], ['Hanhan', 'zh-TW'], ['Online', 'zh-HK', false]),
  'Windows in Hong Kong': listOf(['Tracy', 'zh-HK'], ['Online', 'en-GB', false]),
};

test.each([
  ['Linux', 'en', 'Great Britain'],
  ['Linux', 'es', 'Spain'],
  ['Linux', 'es-AR', 'Latin America'],
  ['Linux', 'zh-Hant-HK', 'Cantonese'],
  ['Linux', 'zh-Hans', 'Mandarin, latin as Pinyin'],
  ['macOS', 'en', 'Samantha'],
  ['macOS', 'es-ES', 'Mónica'],
  ['macOS', 'es-CO', 'Paulina'],
  ['macOS', 'zh-Hant-HK', 'Sinji'],
  ['macOS', 'zh-Hans', 'Tingting'],
  ['Windows in Beijing', 'zh-Hant-HK', undefined],
  ['Windows in Beijing', 'es', undefined],
  ['Windows in Hong Kong', 'zh-Hans', undefined],
  ['Windows in Hong Kong', 'en', undefined],
])('on %s, %s is read by %s', (system, locale, name) => {
  expect(chooseVoice(SYSTEMS[system], locale)?.name).toBe(name);
});

test('English has the accent of the system', () => {
  expect(chooseVoice(SYSTEMS.Linux, 'en', ['es-MX', 'en-US']).name).toBe('America');
});
