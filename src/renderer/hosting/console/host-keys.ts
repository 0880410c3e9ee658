/** The keys that only a host has. A show's other keys mean the same as in solo play. */
export const HOST_KEYS = {
  undo: 'U',
  none: 'X',
  peek: 'L',
  blank: '.',
  'pick-name': 'R',
  'play-on': 'G',
  finish: 'F',
};
