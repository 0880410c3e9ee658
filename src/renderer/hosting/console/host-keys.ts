import type { TimerChange } from '../../../contract/hosting';
import { ENLARGE_KEY } from '../../controls/pictures.svelte';

/** The keys that only a host has. A show's other keys mean the same as in solo play. */
export const HOST_KEYS = {
  undo: 'U',
  none: 'X',
  right: 'Y',
  wrong: 'N',
  enlarge: ENLARGE_KEY,
  peek: 'L',
  blank: '.',
  'pick-name': 'R',
  'play-on': 'G',
  finish: 'F',
  repairs: 'Q',
  'tie-break': 'T',
  contestant: 'C',
  'fastest-finger': 'G',
  phones: 'I',
  estimate: 'E',
  debrief: 'W',
};

export const TIMER_KEYS: Record<TimerChange, string> = { pause: 'T', resume: 'T', restart: 'J', extend: '+' };
