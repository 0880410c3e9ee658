// How the console treats each of the host's actions.
import type { ShownHosted } from '../../../contract/hosting';
import type { HostAction } from '../../../engine/hosting/events';

/** These actions use something up, so they are selected first, and then confirmed. Any other action happens at once. */
export const CONFIRMED_FIRST: readonly HostAction[] = ['fifty-fifty', 'jump', 'friend', 'withdraw', 'finish'];

const WITH_DETAILS = ['case', 'offer', 'correct', 'void', 'rung'] as const;

/** Whether an action's move needs more than its name, such as a case's number. */
export const needsDetails = (action: HostAction): action is (typeof WITH_DETAILS)[number] =>
  WITH_DETAILS.some((each) => each === action);

/**
 * With phones, Ask the Audience first opens their vote, and the next contestant comes from Fastest Finger. Once those are
 * under way, the same two actions take a show of hands, and a choice by hand.
 */
export function withPhonesFirst(
  action: HostAction,
  { controls: { actions }, room }: ShownHosted,
): HostAction {
  if (action === 'audience' && actions.includes('poll')) return 'poll';
  return action === 'contestant' && !room.finger && actions.includes('fastest-finger')
    ? 'fastest-finger'
    : action;
}

export const canRepair = ({ way, controls: { actions }, pupilsToSeat }: ShownHosted): boolean =>
  actions.includes('skip') || actions.includes('rung') || (way !== 'hot-seat' && pupilsToSeat.length > 0);
