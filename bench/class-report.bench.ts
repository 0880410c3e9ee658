import { test } from '@playwright/test';
import { runOnElectronNode } from './electron-node';
import { report } from './report';

test('a class’s report after 200 shows', async () => {
  const { few, year, crammed, moves } = await runOnElectronNode('bench/class-report.ts');
  const against = { against: 'after 5 shows, in one class', baseline: few, unit: 'ms', atMost: 2 };
  report({ what: 'A class’s report after 200 shows in 40 weeks, among 30 classes', value: year, ...against });
  report({ what: 'The same, with all 200 in the 8 weeks that it covers', value: crammed, ...against });
  console.log(
    `        After those 40 weeks, marking 28 pupils takes ${moves.mark.toFixed(0)} ms, and voiding a question ${moves.void.toFixed(0)} ms`,
  );
});
