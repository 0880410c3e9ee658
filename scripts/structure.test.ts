import fs from 'node:fs';
import { parse } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { en } from '../src/messages/en';

// These tests check rules about the code's structure that ESLint, dependency-cruiser and knip cannot check.

const sourcesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|svelte)$/.test(name) && !/\.test|\.d\.ts$/.test(name))
    .map((name) => ({ name, text: fs.readFileSync(`${folder}/${name}`, 'utf8') }));

const modules = import.meta.glob(['../src/{engine,contract}/**/*.ts', '!**/*.test*.ts'], { eager: true });
const isPlain = (value) => typeof value === 'string' || typeof value === 'number';

/** Every list of plain values that the engine or the contract exports. */
const LISTS = Object.values(modules)
  .flatMap(Object.entries)
  .filter(([, value]) => Array.isArray(value) && value.every(isPlain))
  // A list that a second file re-exports is still one list.
  .filter(([, list], index, all) => all.findIndex(([, other]) => other === list) === index);

/** Finds the constants that a file repeats instead of importing: a list, a list of pairs, or the top prize. */
function retypedIn({ name, text }) {
  const found = [];
  const topPrize = Math.max(...Object.fromEntries(LISTS).AMOUNTS);
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    if (node.type === 'ArrayExpression') {
      const values = node.elements.map((element) => (element?.elements?.[0] ?? element)?.value);
      found.push(
        ...LISTS.filter(([, list]) => list.every((value) => values.includes(value))).map(([list]) => list),
      );
    }
    if (node.type === 'Literal' && [topPrize, topPrize / 100].includes(node.value))
      found.push('the top prize');
    Object.values(node).forEach(visit);
  };
  visit(
    parse(name.endsWith('.svelte') ? text : `<script lang="ts" module>${text}</script>`, { modern: true }),
  );
  return found.map((constant) => `${name}: ${constant}`);
}

test('the renderer retypes no constant of the engine', () => {
  expect(sourcesIn('src/renderer').flatMap(retypedIn)).toEqual([]);
});

test.each([
  ['a.ts', "const LETTERS: string[] = ['A', 'B', 'C', 'D'];", 'LETTERS'],
  ['a.ts', 'const MILLION = 100_000_000;', 'the top prize'],
  ['a.svelte', "<Choice options={[['show', 'Slow'], ['quick', 'Fast']]} />", 'PACES'],
])('that check finds what %s retypes in %s', (name, text, constant) => {
  expect(retypedIn({ name, text })).toEqual([`${name}: ${constant}`]);
});

// The maths part has its own test, in src/engine/questions/workings/workings.test.ts.
test('every message in the catalogue is used', () => {
  const code = sourcesIn('src')
    .filter(({ name }) => !/^messages[\\/]en[\\/.]/.test(name))
    .map(({ text }) => text)
    .join();
  // An id may be built from a template, such as `${show}.name`. A unit's id ends with its symbol, such as cm².
  const patterns = [...code.matchAll(/`((?:[\w./-]|\$\{[\w.]+\})+)`/g)]
    .map(([, template]) => template)
    .filter((template) => /\w\.|\.\w/.test(template.replace(/\$\{.*?\}/g, '')))
    .map((template) => new RegExp(`^${template.replace(/\$\{.*?\}/g, '[\\w/²°-]+')}$`));
  const isUsed = (id) => code.includes(`'${id}'`) || patterns.some((pattern) => pattern.test(id));
  expect(Object.keys(en).filter((id) => !isUsed(id))).toEqual([]);
});
