/**
 * The names of format 1's files. Each had a backup copy, written just after it. The copy is read second, so the main
 * file wins.
 */
export const FORMAT_1_NAMES = [
  ...['players', 'open-games', 'abandoned-games', 'settings', 'scores', 'window'].flatMap((name) => [
    `${name}.json`,
    `${name}.backup.json`,
  ]),
  'history.jsonl',
  'history.backup.jsonl',
];
