import { MOST_TEAMS } from '../../engine/hosting/limits';
import { LETTERS } from '../../engine/questions/question';
import { listOf, message, type Message } from '../../messages/message';
import type { KeyHelp } from '../shows/show-ui';
import { HOST_KEYS, TIMER_KEYS } from './console/host-keys';

const { undo, none, right, wrong, peek, enlarge, blank, repairs, phones } = HOST_KEYS;

export const HOSTING_HELP: { rules: readonly Message[]; keys: readonly KeyHelp[] } = {
  rules: (['steps', 'entries', 'pupils', 'phones', 'undo', 'screens', 'saved'] as const).map((rule) =>
    message(`hosting.rule.${rule}`),
  ),
  keys: [
    [[message('key.space'), message('key.pageDown'), '→'], message('hosting.key.next')],
    [[undo, message('key.pageUp'), '←'], message('host.undo')],
    [[...LETTERS, none], message('hosting.key.answer')],
    [[right, wrong], message('hosting.key.mark')],
    [['↑', '↓', `1–${MOST_TEAMS}`], message('hosting.key.team')],
    [[HOST_KEYS['pick-name'], peek], listOf([message('action.pick-name'), message('console.peek')])],
    [[TIMER_KEYS.pause, TIMER_KEYS.restart, TIMER_KEYS.extend], message('hosting.key.clock')],
    [
      [repairs, phones, enlarge],
      listOf([message('repairs.title'), message('door.title'), message('picture.enlarge')]),
    ],
    [[blank], message('hosting.key.blank')],
  ],
};
