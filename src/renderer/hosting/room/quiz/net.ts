import type { EveryoneScene } from '../../../../engine/hosting/modes/everyone-plays';
import type { HotSeatScene } from '../../../../engine/hosting/modes/hot-seat';
import type { Prize } from '../../../../engine/prize';
import { netJustReached } from '../../../shows/millionaire/board/ladder-progress';

/** Gives the prize of a safety net that the revealed answer has just reached. Only a hot seat that is played for prizes shows one. */
export const netReachedIn = (scene: EveryoneScene | HotSeatScene): Prize | null =>
  scene.way === 'hot-seat' && scene.phase === 'reveal' && !scene.isForFun
    ? netJustReached(scene.ladder, scene.outcomes)
    : null;
