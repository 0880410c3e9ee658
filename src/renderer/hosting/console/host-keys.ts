/** The host's own. Each show's keys mean the same as when it is played alone. */
export const HOST_KEYS = {
  undo: 'U',
  none: 'X',
  peek: 'L',
  blank: '.',
  'pick-name': 'R',
  'play-on': 'G',
  finish: 'F',
};
