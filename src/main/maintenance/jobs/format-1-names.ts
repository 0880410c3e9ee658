/** Format 1's files. Each had a twin, written straight after it, which is read second so that it changes nothing. */
export const FORMAT_1_NAMES = [
  ...['players', 'open-games', 'abandoned-games', 'settings', 'scores', 'window'].flatMap((name) => [
    `${name}.json`,
    `${name}.backup.json`,
  ]),
  'history.jsonl',
  'history.backup.jsonl',
];
