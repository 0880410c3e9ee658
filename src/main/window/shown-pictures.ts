// Which pictures each page may load. A later question's picture is a secret like its answer, so a page may load only the
// pictures that main has named to it. Every reply and event is searched for pictures as it leaves main, which spares
// the handlers from thinking about it. The cost follows the size of what is sent, and not the number of pictures stored.

import { findPictures } from '../../picture-files/find-pictures';

/** For each page, the moment when each picture was last named to it. A moment is a count of what has been sent. */
const shownTo = new WeakMap<object, Map<string, number>>();
let moment = 0;
let takenBackUpTo = 0;

/** Lets a page load the pictures in something that is being sent to it. */
export function showPicturesIn(sent: unknown, page: object): void {
  const shown = shownTo.get(page) ?? new Map<string, number>();
  shownTo.set(page, shown);
  moment++;
  for (const file of findPictures(sent).keys()) shown.set(file, moment);
}

/** Returns a function that takes back, from every page, the pictures shown so far. Those shown in between stay. */
export function prepareToTakeBack(): () => void {
  const upTo = moment;
  return () => void (takenBackUpTo = Math.max(takenBackUpTo, upTo));
}

export const mayLoadPicture = (file: string, page: object): boolean =>
  (shownTo.get(page)?.get(file) ?? 0) > takenBackUpTo;
