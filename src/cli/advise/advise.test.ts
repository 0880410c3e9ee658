import { expect, test } from 'vitest';
import { primetime } from '../run-cli.test-support';
import { parseAmounts } from './numbers';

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
  ['$1,500,$2,750', [1500, 2750]],
  ['$0.01, $1,000,000, $1,234.50', [0.01, 1_000_000, 1234.5]],
  ['$1,500 $2,750', [1500, 2750]],
  ['1,500 2,750', [1500, 2750]],
  ['100 500  750', [100, 500, 750]],
  ['＄１，５００，＄２，７５０', [1500, 2750]],
  // Even in a list with dollar signs, a comma separates two amounts if it cannot be a thousands separator.
  ['$1,$5,10,25', [1, 5, 10, 25]],
  ['$1000,500,$0.01,100,$0,200,$5,2500', [1000, 500, 0.01, 100, 0, 200, 5, 2500]],
  ['100,500,750', [100, 500, 750]],
  ['$100,500,750', [100, 500, 750]],
  ['1,500, 2,750', [1, 500, 2, 750]],
  [' $ 5,10 ', [5, 10]],
])('--amounts %j is %j', (list, amounts) => {
  expect(parseAmounts(list).value.map((cents) => cents / 100)).toEqual(amounts);
});

test('--offer and --wealth take money as it is printed', () => {
  expect(advise('--amounts $0.01,$1,000,000 --offer $231,662.50 --wealth $250,000')).toEqual({
    ...advise('--amounts 0.01,1000000 --offer 231662.5 --wealth 250000'),
    status: 0,
  });
});

test.each([
  ['--amounts $1,,$2', 'missing'],
  ['--amounts $1,$2,', 'missing'],
  ['--amounts 1,2 --offer 1,50', '"1,50" is not a number'],
  ['--amounts 1,2 --offer −$5', 'negative'],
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
