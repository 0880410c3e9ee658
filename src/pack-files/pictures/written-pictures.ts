// Takes the bytes of pictures out of a text, so that the rest of it can be measured or sampled.
//
// No pattern here matches the bytes themselves. V8 stops optimising patterns in a process that has compiled many, and a
// match that is megabytes long then overflows its stack.

/** Removes each `start`, and all that follows it up to the first `end`. */
const without = (text: string, start: RegExp, end: RegExp): string =>
  text
    .split(start)
    .map((part, index) => (index === 0 ? part : part.slice(part.search(end))))
    .join('');

/** Cuts each `data:` address of a picture down to its type. */
export const withoutPictureAddresses = (text: string): string =>
  without(text, /;base64,(?<=data:image\/[\w+.-]{1,20};base64,)/, /[^\w+/=]|$/);

/** Also removes the files that are written into Moodle's XML. */
export const withoutWrittenPictures = (text: string): string =>
  without(withoutPictureAddresses(text), /encoding="base64">/, /[^\w+/=\s]|$/);
