import fs from 'node:fs';
import path from 'node:path';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { build } from 'vite';
import { expect, test } from 'vitest';
import lockfile from '../package-lock.json';
import manifest from '../package.json';
import { emptyFolder } from '../src/main/folder.test-support';
import { afterPack } from './packaging/builder-config.mjs';
import { leftOutLibraries } from './packaging/left-out-libraries.mjs';

test('no required package is for only some systems or processors', () => {
  const limited = Object.entries(lockfile.packages).filter(([, { os, cpu }]) => os || cpu);
  expect(limited.length).toBeGreaterThan(0);
  expect(limited.filter(([, { optional }]) => !optional).map(([name]) => name)).toEqual([]);
});

test('whoever installs the tarball gets Electron with it, and nothing else', () => {
  const { dependencies, optionalDependencies, peerDependencies } = manifest;
  expect(Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })).toEqual([
    'electron',
  ]);
});

test('the lockfile and the changelog have the version in package.json', () => {
  expect([lockfile.version, lockfile.packages[''].version]).toEqual([manifest.version, manifest.version]);
  expect(/^## (\d\S*)/m.exec(fs.readFileSync('CHANGELOG.md', 'utf8'))[1]).toBe(manifest.version);
});

// When this fails, change the manual, the README and `minimumSystemVersion` to match.
test('Electron still runs on the oldest systems that the manual names', () => {
  const readme = fs.readFileSync('node_modules/electron/README.md', 'utf8');
  expect(readme).toContain('macOS (Ventura and up)');
  expect(readme).toContain('Windows (Windows 10 and up)');
});

test('packaging removes Electron’s sample app, sets our nine fuses, and leaves a tenth alone', async () => {
  const appOutDir = emptyFolder();
  const [binary, resources] = ['primetime', 'resources'].map((name) => path.join(appOutDir, name));
  fs.mkdirSync(resources, { recursive: true });
  for (const name of ['app.asar', 'default_app.asar']) fs.writeFileSync(path.join(resources, name), '');
  // The marker that Electron puts before its fuses, then their version and their number.
  fs.writeFileSync(binary, `dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0a${'1'.repeat(10)}`);
  await afterPack({
    appOutDir,
    electronPlatformName: 'linux',
    packager: { getResourcesDir: () => resources },
  });
  expect(fs.readdirSync(resources)).toEqual(['app.asar']);
  expect(await getCurrentFuseWire(binary)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    9: FuseState.ENABLE,
  });
});

test.each([
  ['conf', false],
  ['semver', true],
])('a bundle that imports %s has the real semver: %s', async (library, hasSemver) => {
  const entry = path.resolve('entry.js');
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: true, write: false, rolldownOptions: { input: entry } },
    plugins: [
      leftOutLibraries,
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? '\0entry' : null),
        load: (id) => (id === '\0entry' ? `export { default } from '${library}';` : null),
      },
    ],
  });
  expect(output[0].code.includes('SEMVER_SPEC_VERSION')).toBe(hasSemver);
});
