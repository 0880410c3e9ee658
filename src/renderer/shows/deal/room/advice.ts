import type { CasesStage } from '../../../../engine/hosting/shared-case-view';
import { message, type Message } from '../../../../messages/message';
import { adviceReason, roughCash } from '../board/words';

export const roomAdvice = ({ offer, threshold, mean }: NonNullable<CasesStage['advice']>): Message[] => [
  message('room.threshold', { threshold: roughCash(threshold) }),
  adviceReason(offer, threshold, mean),
];
