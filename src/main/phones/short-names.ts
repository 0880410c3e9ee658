// Anyone with the room code sees the list of pupils, so it gives only a first name and an initial.

/** Splits "Emma Stone" or "Stone, Emma" into the first name and the rest. */
function partsOf(name: string): [first: string, surname: string[]] {
  const [, before, after] = /^([^,]+),\s*(.+)$/.exec(name) ?? [];
  const [first = '', ...others] = (after ?? name).split(' ');
  return [first, [...(before ?? others.join(' '))]];
}

/** Two pupils who would read the same get more letters of their surnames, until they differ. A number is never cut short. */
export function shortNames(names: readonly string[]): string[] {
  const people = names.map(partsOf);
  const startOf = ([, surname]: (typeof people)[number], letters: number): string =>
    surname.slice(0, letters).join('').toLowerCase();
  const shortened = ([first, surname]: (typeof people)[number], letters: number): string =>
    letters >= surname.length || /\d/.test(surname.slice(0, letters).join(''))
      ? `${first} ${surname.join('')}`.trim()
      : `${first} ${surname.slice(0, letters).join('').trim()}.`;
  return people.map((person) => {
    const namesakes = people.filter((other) => other !== person && other[0] === person[0]);
    const isUnclear = (letters: number): boolean =>
      letters < person[1].length &&
      namesakes.some((other) => startOf(other, letters) === startOf(person, letters));
    let letters = 1;
    while (isUnclear(letters)) letters++;
    return shortened(person, letters);
  });
}
