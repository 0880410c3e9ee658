import { randomInt } from 'node:crypto';
import { present } from '../../engine/result';
import type { Words } from '../../messages/words';

const namesByLanguage = new WeakMap<Words, string[]>();

function namesIn(words: Words): string[] {
  const listed = (id: 'guest.qualities' | 'guest.animals'): string[] => words.t(id).split(', ');
  const names =
    namesByLanguage.get(words) ??
    listed('guest.qualities').flatMap((quality) =>
      listed('guest.animals').map((animal) => words.t('guest.name', { quality, animal })),
    );
  namesByLanguage.set(words, names);
  return names;
}

/**
 * Makes a guest's name, such as "Brave Otter". Each language has enough for two full rooms. A name that is `offered` to
 * some phone is given again only if there is no other.
 */
export function spinName(words: Words, taken: ReadonlySet<string>, offered: ReadonlySet<unknown>): string {
  const free = namesIn(words).filter((name) => !taken.has(name));
  const fresh = free.filter((name) => !offered.has(name));
  const names = fresh.length > 0 ? fresh : free;
  return present(names[randomInt(names.length)]);
}
