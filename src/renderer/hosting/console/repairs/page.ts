import type { HostMove } from '../../../../engine/hosting/events';
import type { Message } from '../../../../messages/message';

/** What Repairs is showing. A number stands for that question. */
export type RepairPage = 'rungs' | 'late' | number;

/** Plays a repair, and then says `done`. `refused` explains a refusal that has only one possible cause. */
export type Repair = (move: HostMove, done: Message, refused?: Message) => void;
