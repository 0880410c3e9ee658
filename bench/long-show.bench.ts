import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test } from '@playwright/test';
import electron from 'electron';
import { build } from 'vite';
import { report } from './report';
import { newFolder } from './running-app';

const QUICK_ENOUGH_MS = 250;

test('a show of 100 seats and 50 questions', async () => {
  const built = newFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: 'bench/long-show.ts',
      outDir: built,
      rolldownOptions: { output: { entryFileNames: 'index.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
  const printed = execFileSync(electron, ['--no-warnings', path.join(built, 'index.mjs'), newFolder()], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  const { earlyEvent, lateEvent, resumeLong, resumeSmall } = JSON.parse(printed);
  report({
    what: 'A response at question 50, saved and with new views',
    value: lateEvent,
    against: 'at question 1',
    baseline: earlyEvent,
    unit: 'ms',
    atMost: 2,
  });
  // Resuming has to meet only one of these two targets.
  const resuming = { what: 'Resuming 100 seats at question 50', value: resumeLong, unit: 'ms' };
  if (resumeLong <= 5 * resumeSmall)
    report({ ...resuming, against: '8 teams at question 15', baseline: resumeSmall, atMost: 5 });
  else report({ ...resuming, against: 'a quarter of a second', baseline: QUICK_ENOUGH_MS, atMost: 1 });
  console.log(
    `        That is ${(resumeLong / resumeSmall).toFixed(1)}× resuming 8 teams at question 15: ${resumeSmall.toFixed(1)} ms`,
  );
});
