import { test } from '@playwright/test';
import { runOnElectronNode } from './electron-node';
import { report } from './report';

const QUICK_ENOUGH_MS = 250;

test('a show of 100 seats and 50 questions', async () => {
  const { earlyEvent, lateEvent, resumeLong, resumeSmall } = await runOnElectronNode('bench/long-show.ts');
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
