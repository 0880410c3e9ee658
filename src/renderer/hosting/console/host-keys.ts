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
};
