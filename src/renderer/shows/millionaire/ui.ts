// Everything that the shared screens need from Millionaire: its components, its rules in words, and its keys.
// The board itself is in `board/`. That folder cannot reach the app's state, so hosted shows can draw its parts too.

import { STANDARD_LADDER } from '../../../engine/millionaire/format';
import type { MillionaireView } from '../../../engine/millionaire/view';
import { AIDS } from '../../../engine/questions/kinds/kind';
import { LETTERS } from '../../../engine/questions/question';
import { listOf, message } from '../../../messages/message';
import { ENLARGE_KEY } from '../../controls/pictures.svelte';
import type { KeyHelp, ShowUi } from '../show-ui';
import { REPEAT_KEY } from './board/side-moves';
import { prize, SIDE_KEYS, type SideMove } from './board/words';
import OutcomeRow from './board/OutcomeRow.svelte';
import FastestFinger from './FastestFinger.svelte';
import MillionaireGame from './MillionaireGame.svelte';
import MillionaireReview from './MillionaireReview.svelte';
import QuestionPreview from './QuestionPreview.svelte';
import { farewell, recap } from './recap';
import RandomStreamPicker from './RandomStreamPicker.svelte';

const NETS = STANDARD_LADDER.flatMap((rung, index) =>
  rung.isSafetyNet ? [message('millionaire.rule.net', { prize: prize(rung.prize), number: index + 1 })] : [],
);

const keysFor = (moves: readonly SideMove[]): KeyHelp => [
  moves.map((move) => SIDE_KEYS[move]),
  listOf(moves.map((move) => message(`move.${move}`))),
];

export const millionaireUi: ShowUi<MillionaireView> = {
  Game: MillionaireGame,
  Review: MillionaireReview,
  Path: OutcomeRow,
  MoreOptions: RandomStreamPicker,
  QuestionPreview,
  FastestFinger,
  recap,
  farewell,
  rules: [
    message('millionaire.rule.climb', {
      count: STANDARD_LADDER.length,
      prize: prize(STANDARD_LADDER.at(-1)?.prize ?? 0),
    }),
    message('millionaire.rule.nets', { nets: listOf(NETS) }),
    message('millionaire.rule.withdraw'),
    message('millionaire.rule.jump'),
    message('millionaire.rule.aids'),
    message('millionaire.rule.kinds'),
    message('millionaire.rule.starter'),
    message('millionaire.rule.practice'),
  ],
  keys: [
    [LETTERS, message('millionaire.selectAnswer')],
    [['0–9'], message('millionaire.typeAnswer')],
    [[message('key.backspace')], message('millionaire.takeBack')],
    [[message('key.arrows')], message('millionaire.orderKeys')],
    [[ENLARGE_KEY], message('picture.enlarge')],
    [[REPEAT_KEY], message('speech.repeat')],
    keysFor(['jump', 'withdraw']),
    keysFor(AIDS),
  ],
};
