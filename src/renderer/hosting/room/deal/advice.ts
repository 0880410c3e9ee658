import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
import { message, type Message } from '../../../../messages/message';
import { adviceReason, roughCash } from '../../../shows/deal/board/words';

export const roomAdvice = ({ offer, threshold, mean }: NonNullable<CasesScene['advice']>): Message[] => [
  message('room.threshold', { threshold: roughCash(threshold) }),
  adviceReason(offer, threshold, mean),
];
