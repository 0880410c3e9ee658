import type { EveryoneScene } from '../../../../engine/hosting/everyone-plays';
import type { HotSeatScene } from '../../../../engine/hosting/hot-seat';
import type { Prize } from '../../../../engine/prize';
import { netJustReached } from '../../../shows/millionaire/board/ladder-progress';

/** What the answer being revealed has made safe. Only the hot seat has one climber, and only until it is for fun. */
export const netReachedIn = (scene: EveryoneScene | HotSeatScene): Prize | null =>
  scene.way === 'hot-seat' && scene.phase === 'reveal' && !scene.isForFun
    ? netJustReached(scene.ladder, scene.outcomes)
    : null;
