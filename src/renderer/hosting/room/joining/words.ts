import type { RoomDoor } from '../../../../contract/phone-door';
import { message, type Message } from '../../../../messages/message';

export const howManyJoined = ({ arrived: { length: count }, expected }: RoomDoor): Message =>
  expected === null ? message('join.count', { count }) : message('join.countOf', { count, expected });
