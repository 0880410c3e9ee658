// Millionaire's entry in the table of shows. It joins the rules to the modes, to Practice and to packs.

import type { ShowRules } from '../game';
import { USUAL_LEVEL } from '../questions/syllabus';
import { present } from '../result';
import { replayWithAnswers, packAnswersIn, packKeysSeenIn } from './answers';
import { isForStarter } from './for-starter';
import { hasPrizes } from './format';
import { modeOf } from './modes';
import { MillionaireMoveSchema, type MillionaireMove } from './moves';
import {
  ContestOptionsSchema,
  MillionaireOptionsSchema,
  STANDARD_OPTIONS,
  successorOf,
  type ContestOptions,
  type MillionaireOptions,
} from './options';
import { playAndAdapt, playRecorded, practiceRequestIn, type ReplayRefusal } from './practice';
import { endingOf, start, type MillionaireState } from './rules';
import { view, type MillionaireView } from './view';

interface MillionaireTypes {
  options: MillionaireOptions;
  remembered: ContestOptions;
  variant: `millionaire/${MillionaireOptions['mode']}`;
  state: MillionaireState;
  move: MillionaireMove;
  view: MillionaireView;
  refusal: ReplayRefusal;
}

export const millionaire: ShowRules<MillionaireTypes> = {
  start(options, seed) {
    const mode = modeOf(options);
    return start(mode.format, mode.draw(seed, mode.format.ladder.length));
  },
  play: playRecorded,
  view,
  schemas: {
    options: MillionaireOptionsSchema,
    remembered: ContestOptionsSchema,
    move: MillionaireMoveSchema,
  },
  standardSetups: STANDARD_OPTIONS,
  successorOf,
  usual: { mode: USUAL_LEVEL },
  plain: { mode: 'classic', rng: 'libc++' },
  isTimed: true,
  // A challenge is the same for everyone who plays a mode, so it ignores any other option that the player has set.
  challengeFor: ({ mode }, level) =>
    STANDARD_OPTIONS.find(({ options }) => options.mode === mode)?.options ?? { mode: level },
  variantOf: ({ mode }) => `millionaire/${mode}`,
  packs: {
    optionsFor: (packId) => ({ mode: 'pack', packId }),
    usedBy: (options) =>
      'packId' in options
        ? { id: options.packId, title: options.drawn?.title, edition: options.drawn?.edition }
        : null,
    withDrawn: (options, drawn) => ('packId' in options ? { ...options, drawn } : options),
    keysSeenIn: packKeysSeenIn,
    answersIn: packAnswersIn,
  },
  practice: { playAndAdapt, requestIn: practiceRequestIn },
  audienceOf: (options) => (isForStarter(options) ? 'starter' : 'older'),
  replayWithAnswers,
  onTopics: (topics) => ({ mode: 'topics', topics }),
  winningsIn: (state) => endingOf(state)?.winnings ?? null,
  isForMoney: (options) => hasPrizes(modeOf(options).format.ladder),
  wasAdvised: () => false,
  placeIn: ({ current, past }) => present(current ?? past.at(-1)).number,
};
