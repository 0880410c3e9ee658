import type { Lobby } from '../../contract/replies';

type Named = Pick<Lobby['players'][number], 'id' | 'name'>;

/** These letters have their accent built in, so Unicode does not take it off. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
};

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/**
 * The players who have every typed word in their name or in the name of a class of theirs, whatever its accents and
 * case. Those whose name starts with the first word come first.
 */
export function playersMatching<Player extends Named>(
  text: string,
  players: readonly Player[],
  classes: Lobby['classes'],
): Player[] {
  const words = plain(text).trim().split(/\s+/);
  const classNames = new Map<string, string>();
  for (const { name, pupilIds } of classes)
    for (const id of pupilIds) classNames.set(id, `${classNames.get(id) ?? ''} ${name}`);
  const found = players.filter(({ id, name }) => {
    const searched = plain(name + (classNames.get(id) ?? ''));
    return words.every((word) => searched.includes(word));
  });
  const startsSo = ({ name }: Named): number => Number(plain(name).startsWith(words[0] ?? ''));
  return found.sort((a, b) => startsSo(b) - startsSo(a));
}
