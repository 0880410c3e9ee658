import type { Action } from '../playing/test-cases';

/** The ways in which a program can take a reply wrongly. */
export type ReplyError =
  | 'asks-again'
  | 'takes-as-wrong'
  | 'takes-as-right'
  | 'goes-on'
  | 'lands-elsewhere'
  | 'no-payout'
  | 'ends-early'
  | 'silent-miss';

/** The two rules that bar a jump. */
export type JumpRule = 'second-jump' | 'last-question';

/** What a finding is about. Findings are linked by these ids, and never by their words. */
export type FindingId =
  | 'letter-case'
  | 'jump-withheld'
  | 'no-payout'
  | `congratulations/${'missing' | 'needless'}`
  | `forbidden/${JumpRule}`
  | `offered/${JumpRule}`
  | `prize/${number}`
  | `reply/${Action}`
  | `reply/${Action}/${ReplyError}`
  | `reply/${Action}/${ReplyError}/${number}`
  | `payout/${string}`
  | `screen/${string}`
  | `run/${string}`;
