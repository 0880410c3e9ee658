import type { EveryoneStage } from '../../../../engine/hosting/everyone-plays';
import type { HotSeatStage } from '../../../../engine/hosting/hot-seat';
import type { Prize } from '../../../../engine/prize';
import { netJustReached } from '../board/climb';

/** What the answer being revealed has made safe. Only the hot seat has one climber, and only until it is for fun. */
export const netOnStage = (stage: EveryoneStage | HotSeatStage): Prize | null =>
  stage.way === 'hot-seat' && stage.step === 'reveal' && !stage.isForFun
    ? netJustReached(stage.ladder, stage.outcomes)
    : null;
