import { randomInt } from 'node:crypto';
import { present } from '../../engine/result';
import type { Words } from '../../messages/words';

/** Makes a guest's name, such as "Brave Otter". Each language has enough for several full rooms. */
export function spinName(words: Words, taken: readonly string[]): string {
  const listed = (id: 'guest.qualities' | 'guest.animals'): string[] => words.t(id).split(', ');
  const names = listed('guest.qualities').flatMap((quality) =>
    listed('guest.animals').map((animal) => words.t('guest.name', { quality, animal })),
  );
  const free = names.filter((name) => !taken.includes(name));
  return present(free[randomInt(free.length)]);
}
