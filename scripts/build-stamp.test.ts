import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '../src/main/folder.test-support';
import { buildAndStamp, isUpToDate } from './build-stamp.mjs';

/** A project that has just been built. Its build copies `src` to `out/app`. */
function builtProject() {
  const root = emptyFolder();
  const at = (file) => path.join(root, file);
  const write = (file, text) => fs.writeFileSync(at(file), text);
  fs.mkdirSync(at('src/deep'), { recursive: true });
  write('src/deep/a.ts', 'one');
  write('config.ts', 'one');
  const target = {
    sources: [at('src'), at('config.ts')],
    outputs: [at('out/app')],
    stamp: at('out/stamp'),
    build: () => fs.cpSync(at('src'), at('out/app'), { recursive: true }),
  };
  buildAndStamp(target);
  return { at, write, target };
}

test('a build stays up to date when a source is saved unchanged', () => {
  const { at, target } = builtProject();
  fs.utimesSync(at('src/deep/a.ts'), 1, 1);
  expect(isUpToDate(target)).toBe(true);
});

test.each([
  ['a listed file is changed', ({ write }) => write('config.ts', 'two')],
  ['a source is added', ({ write }) => write('src/b.ts', '')],
  ['a source is deleted', ({ at }) => fs.rmSync(at('src/deep/a.ts'))],
  ['a source is renamed', ({ at }) => fs.renameSync(at('src/deep/a.ts'), at('src/deep/b.ts'))],
  [
    'a source is replaced by an older one of the same size',
    ({ at, write }) => {
      write('src/deep/a.ts', 'two');
      fs.utimesSync(at('src/deep/a.ts'), 1, 1);
    },
  ],
  ['the output folder is deleted', ({ at }) => fs.rmSync(at('out'), { recursive: true })],
  ['one output is deleted', ({ at }) => fs.rmSync(at('out/app/deep/a.ts'))],
  ['another tool writes over an output', ({ write }) => write('out/app/deep/a.ts', 'for development')],
  [
    'a later build fails',
    ({ target }) => {
      const build = () => {
        throw new Error('Interrupted');
      };
      expect(() => buildAndStamp({ ...target, build })).toThrow('Interrupted');
    },
  ],
  [
    'a source is changed during a build, and changed back after it',
    ({ write, target }) => {
      buildAndStamp({ ...target, build: () => write('config.ts', 'two') });
      write('config.ts', 'one');
    },
  ],
])('a build is out of date once %s', (_name, change) => {
  const project = builtProject();
  change(project);
  expect(isUpToDate(project.target)).toBe(false);
  buildAndStamp(project.target);
  expect(isUpToDate(project.target)).toBe(true);
});
