// The phone's page as it is built. The other `phone-` tests play on it.
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

const built = (name) => fs.readFileSync(`out/phone/${name}`, 'utf8');

test('the page is four files, under 100 kB compressed, with nothing inline', () => {
  const names = fs.readdirSync('out/phone').sort();
  expect(names).toEqual(['icon.svg', 'index.html', 'phone.css', 'phone.js']);
  expect(names.reduce((sum, name) => sum + gzipSync(built(name)).length, 0)).toBeLessThan(100_000);
  expect(built('index.html')).toContain('<html lang="en">');
  expect(built('index.html')).not.toMatch(/<style|style=|<script(?![^>]* src=)/);
  expect(built('phone.css')).not.toContain('@font-face');
});

// The build cannot rewrite these. Safari 15.0, Chrome 96 or Firefox 95 lacks each, or plain HTTP does.
const NEWER_SCRIPT = [
  /\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|isWellFormed|union|intersection|difference)\(/,
  /\.(keys|values|entries)\(\)\.(map|filter|some|every|find|forEach|toArray)\(/,
  /\b(Object\.(hasOwn|groupBy)|Map\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|Iterator\.|Intl\.Segmenter)\b/,
  /\b(structuredClone|reportError|requestIdleCallback|BroadcastChannel|AbortSignal\.|URL\.(canParse|parse))/,
  /\b(showModal|showPopover|requestSubmit|checkVisibility|startViewTransition)\b/,
  /\b(randomUUID|crypto\.subtle|wakeLock|serviceWorker|navigator\.(clipboard|locks))\b/,
  /\(\?<[=!]|\bstatic\s*\{|<dialog/,
];
const NEWER_STYLE = [
  /&|:has\(|@container|@layer|@property|@scope|@starting-style|subgrid|\((width|height|aspect-ratio)\s*[<>]/,
  /\b(color-mix|oklch|oklab|light-dark|round)\(|\d([dsl]v(h|w|min|max)|cq\w+|r?lh)\b/,
  /[{;](translate|scale|rotate|contain|text-wrap|accent-color):|overflow-wrap:anywhere|overflow(-[xy])?:clip/,
];

test('the page needs nothing that a five-year-old browser lacks', () => {
  const found = (text, patterns) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []);
  // The CSS that is shared with the windows mixes colours, but only for the studio's lights, for forced colours, and in properties
  // that the page never reads.
  const css = built('phone.css');
  const style = css
    .replace(/(\[data-(tension|lights)\]|forced-colors:active\)\{\.diagram)\{[^}]*\}/g, '')
    .replace(/(?<=[{;])(--[\w-]+):[^;}]*/g, (declaration, name) =>
      css.includes(`var(${name}`) ? declaration : '',
    );
  expect(found(built('phone.js'), NEWER_SCRIPT)).toEqual([]);
  expect(found(style, NEWER_STYLE)).toEqual([]);
  expect(found('a.at(-1); a{height:100dvh}', [...NEWER_SCRIPT, ...NEWER_STYLE])).toEqual(['.at(', '0dvh']);
});
