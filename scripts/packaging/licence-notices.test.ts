import fs from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { emptyFolder } from '../../src/main/folder.test-support';
import { licenceNotices } from './licence-notices.mjs';

const PACKAGES = {
  direct: { 'index.js': "import value from 'indirect'; export default [value];", LICENSE: 'Terms of direct' },
  indirect: { 'index.js': 'export default Math.random();', 'licence.md': 'Terms of indirect' },
  '@type/face': {
    'index.css': '@font-face { font-family: Face; src: url(face.woff2) }',
    'face.woff2': 'glyphs',
    LICENSE: 'Terms of the font',
  },
  unused: { 'index.js': '', LICENSE: 'Terms of unused' },
  unlicensed: { 'index.js': 'console.log(1);' },
};

/** Builds one source file in a project that has those packages, and returns its notices. */
async function noticesOf(entry, source, plugin) {
  const root = emptyFolder();
  for (const [name, files] of Object.entries(PACKAGES)) {
    const folder = path.join(root, 'node_modules', name);
    fs.mkdirSync(folder, { recursive: true });
    const manifest = JSON.stringify({ name, version: '1.0.0' });
    for (const [file, text] of Object.entries({ ...files, 'package.json': manifest }))
      fs.writeFileSync(path.join(folder, file), text);
  }
  const input = path.join(root, entry);
  fs.writeFileSync(input, source);
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    build: { assetsInlineLimit: 0, rolldownOptions: { input } },
  });
  const notices = path.join(root, 'dist/licences.txt');
  return fs.existsSync(notices) ? fs.readFileSync(notices, 'utf8') : null;
}

test('the notices cover an earlier bundle, a library’s own libraries, and a style sheet’s font', async () => {
  const { collect, write } = licenceNotices();
  await noticesOf('main.js', "import value from 'direct'; console.log(value);", collect);
  const notices = await noticesOf('page.css', "@import '@type/face/index.css';", write);
  expect(notices.match(/Terms of .*/g)).toEqual([
    'Terms of the font',
    'Terms of direct',
    'Terms of indirect',
  ]);
});

test('a package with no licence file stops the build', async () => {
  await expect(noticesOf('main.js', "import 'unlicensed';", licenceNotices().write)).rejects.toThrow(
    'unlicensed is bundled, but has no licence file',
  );
});
