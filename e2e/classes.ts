import { expect } from '@playwright/test';

const FIRST_NAMES =
  'Amara Ben Chloé Dev Emma Farid Grace Hugo Isla Jun Kofi Lucía Mei Noah Olga Priya Quinn Rosa Sami Tariq Uma Viktor Wren Ximena Yusuf'.split(
    ' ',
  );

/** Up to 100 different names. */
export const pupilNames = (count) =>
  Array.from({ length: count }, (_, index) => {
    const [round, name] = [Math.floor(index / FIRST_NAMES.length), FIRST_NAMES[index % FIRST_NAMES.length]];
    return round === 0 ? name : `${name} ${'KLM'[round - 1]}.`;
  });

/**
 * Stores a class without using the screens, and returns it as main shows it. `pupils` is a list of names, or a count.
 * `teams` is a count. The screen that is open does not notice, so go to another afterwards.
 */
export async function storeClass(primetime, name, pupils, { teams } = {}) {
  const text = (Array.isArray(pupils) ? pupils : pupilNames(pupils)).join('\n');
  let reply = await primetime.call('addClass', { name, text, samePeople: [] });
  if (reply.ok && teams)
    reply = await primetime.call('editClass', {
      classId: reply.value.id,
      edit: { kind: 'team-count', teams },
    });
  expect(reply).toMatchObject({ ok: true });
  return reply.value;
}

/** Fills in the New class dialog, which must be open. */
export async function typeClass(primetime, name, lines) {
  await primetime.dialog.getByLabel('Name of the class').fill(name);
  await primetime.dialog.getByLabel('Pupils, one on each line').fill(lines.join('\n'));
  await primetime.button(/^Make the class, with/).waitFor();
}

/** Makes a class as a teacher would, from any screen that has the New class button. */
export async function makeClass(primetime, name, lines) {
  await primetime.button('New class…').click();
  await typeClass(primetime, name, lines);
  await primetime.button(/^Make the class/).click();
  await primetime.dialog.waitFor({ state: 'detached' });
}

export async function openClasses(primetime) {
  await primetime.menu('Host');
  await primetime.choose('Classes');
  await primetime.region('All classes').waitFor();
}
