import fs from 'node:fs';
import { expect, test } from 'vitest';
import { TRANSLATIONS } from '../../messages/translations';
import { catalogueFor, decimalSignIn, sayIn } from './catalogues';
import { en } from './en';

const blanksIn = (catalogue) =>
  Object.entries(catalogue).map(([id, text]) => [id, text.match(/\{\w+\}/g)?.sort()]);

test.each(TRANSLATIONS.slice(1))('$tag has every message, translated, with the same blanks', ({ tag }) => {
  const catalogue = catalogueFor(tag);
  expect(blanksIn(catalogue)).toEqual(blanksIn(en));
  expect(Object.keys(en).filter((id) => ['', en[id]].includes(catalogue[id]))).toEqual([]);
});

test('each of the app’s languages has its own catalogue, and a region only changes the numbers', () => {
  expect(new Set(TRANSLATIONS.map(({ tag }) => catalogueFor(tag))).size).toBe(TRANSLATIONS.length);
  expect(catalogueFor('es-MX')).toBe(catalogueFor('es'));
  expect(['en', 'es', 'es-MX'].map(decimalSignIn)).toEqual(['.', ',', '.']);
});

test('a name is put in as it is', () => {
  expect(sayIn('en', 'waiting.title', { name: '$& {name} <b>' })).toBe('Hello, $& {name} <b>!');
});

test('every message is used', () => {
  const code = fs
    .readdirSync('src/phone', { recursive: true })
    .filter((name) => /\.(ts|svelte)$/.test(name) && !/^words|\.test/.test(name))
    .map((name) => fs.readFileSync(`src/phone/${name}`, 'utf8'))
    .join();
  const isUsed = (id) => code.includes(`'${id}'`) || code.includes(`\`${id.split('.')[0]}.\${`);
  expect(Object.keys(en).filter((id) => !isUsed(id))).toEqual([]);
});
