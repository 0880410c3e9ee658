import {
  MOST_FILE_BYTES,
  MOST_FILE_BYTES_WITH_PICTURES,
  MOST_QUESTIONS,
} from '../engine/questions/packs/pack';
import { refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';

const MEGABYTE = 2 ** 20;

export const MOST_UNPACKED_BYTES = 100 * MEGABYTE;

export const TOO_LARGE = message('packFile.tooLarge', {
  megabytes: MOST_FILE_BYTES / MEGABYTE,
  withPictures: MOST_FILE_BYTES_WITH_PICTURES / MEGABYTE,
});
export const TOO_LARGE_UNPACKED = message('packFile.tooLargeUnpacked', {
  megabytes: MOST_UNPACKED_BYTES / MEGABYTE,
});
export const TOO_MANY_QUESTIONS = message('packFile.tooManyQuestions', { most: MOST_QUESTIONS });
export const DAMAGED = message('packFile.damaged');

/** A parser throws this to stop at once on a bad file. `orRefusal` catches it, and returns an ordinary refusal. */
export class Unreadable extends Error {
  constructor(readonly reason: Message) {
    super(reason.id);
  }
}

export function orRefusal<T>(read: () => Result<T, Message>): Result<T, Message> {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.reason);
    throw error;
  }
}
