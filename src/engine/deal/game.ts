import type { Game } from '../game';
import type { DealMove, DealOptions } from './options';
import { play, start, type DealState } from './rules';
import { view, type DealView } from './view';

export const deal: Game<DealOptions, DealState, DealMove, DealView> = { start, play, view };
