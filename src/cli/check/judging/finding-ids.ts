import type { Action } from '../playing/test-cases';

/** The ways in which a program can take a reply wrongly. */
export type Misstep =
  | 'asks-again'
  | 'takes-as-wrong'
  | 'takes-as-right'
  | 'goes-on'
  | 'lands-elsewhere'
  | 'no-payout'
  | 'ends-early'
  | 'silent-miss';

/** The two rules that bar a jump. */
export type Bar = 'second-jump' | 'last-question';

/** What a finding is about. Findings are linked by these ids, and never by their words. */
export type Topic =
  | 'letter-case'
  | 'jump-withheld'
  | 'no-payout'
  | `congratulations/${'missing' | 'needless'}`
  | `barred/${Bar}`
  | `offered/${Bar}`
  | `prize/${number}`
  | `misstep/${Action}`
  | `misstep/${Action}/${Misstep}`
  | `misstep/${Action}/${Misstep}/${number}`
  | `payout/${string}`
  | `screen/${string}`
  | `run/${string}`;
