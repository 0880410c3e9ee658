import { expect, test } from 'vitest';
import { primetime } from '../run-cli.test-support';

const advise = (flags) => primetime(['advise', ...flags.split(' ')]);

test('--json gives dollars, for amounts in any order', () => {
  expect(JSON.parse(advise('--amounts 1000000,50,200 --json').stdout)).toEqual({
    mean: expect.closeTo(333_416.67, 2),
    median: 200,
    threshold: expect.closeTo(222_841, 0),
  });
});

test.each([
  ['0', 'no deal'],
  ['0.14', 'no deal'],
  ['0.15', 'deal'],
])('an offer of %s for nothing or 29 cents is "%s"', (offer, verdict) => {
  const { stdout } = advise(
    `--amounts 0,0.29 --offer ${offer} --risk 0 --wealth 1e9 --banker classic --json`,
  );
  expect(JSON.parse(stdout)).toMatchObject({ threshold: 0.145, verdict, chanceCaseBeatsOffer: 0.5 });
});

test('the text gives the threshold and the verdict', () => {
  const { stdout } = advise('--amounts 0.01,1000000 --offer 250000');
  expect(stdout).toContain('Threshold  $231,662.50');
  expect(stdout).toContain('Deal. The chance that your case beats the offer is 50%.');
});

test.each([
  ['--json', '--amounts'],
  ['--amounts 5', 'this board has 1'],
  ['--amounts 1,2,3,4,5,6,7', 'this board has 7'],
  ['--amounts 5,5.00', '$5 repeats'],
  ['--amounts -1,2', '-1 is negative'],
  ['--amounts 1,0x10', '"0x10" is not a number'],
  ['--amounts 1,,2', 'missing'],
  ['--amounts 5,1,000', 'write 1,000 as 1000'],
  ['--amounts 1,0.005', 'whole number of cents'],
  ['--amounts 1,1e300', 'at most'],
  ['--amounts 1,2 --offer -1', 'negative'],
  ['--amounts 1,2 --offer 1e308', 'at most'],
  ['--amounts 1,2 --risk 6', 'from 0 to 5'],
  ['--amounts 1,2 --wealth 999', 'from $1,000 to $1,000,000,000'],
])('%s is a wrong call', (flags, cause) => {
  expect(advise(flags)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
