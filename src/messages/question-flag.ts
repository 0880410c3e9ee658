import type { PackQuestion } from '../engine/questions/packs/pack';
import type { Message } from './message';

type Flagged = Pick<PackQuestion, 'picture' | 'needsPicture'> & { flag?: Message };

const ABOUT_A_PICTURE = /^(picture\.|packFlag\.picture$)/;

/** Why an imported question should be checked. A flag about its picture is dropped once it has one, or needs none. */
export function flagOf({ flag, picture, needsPicture }: Flagged): Message | undefined {
  const isSettled = picture !== undefined || needsPicture === false;
  return flag && isSettled && ABOUT_A_PICTURE.test(flag.id) ? undefined : flag;
}
