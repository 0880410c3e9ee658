import type { Action } from '../playing/test-cases';

/** The ways in which a program can handle a reply wrongly. */
export type ReplyError =
  | 'asks-again'
  | 'takes-as-wrong'
  | 'takes-as-right'
  | 'goes-on'
  | 'lands-elsewhere'
  | 'no-payout'
  | 'ends-early'
  | 'silent-miss';

/** The two rules that forbid a jump. */
export type JumpRule = 'second-jump' | 'last-question';

/** Identifies what a finding is about. Findings are matched with each other by these ids, which are never printed. */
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
