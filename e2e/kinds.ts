// Packs with number questions, order questions and pictures, for the tests that play them.
import { randomUUID } from 'node:crypto';

const blank = { right: '', wrong: [] };
export const numberQuestion = (text, right, more = {}) => ({
  ...blank,
  kind: 'number',
  text,
  right,
  ...more,
});
export const orderQuestion = (text, items, more = {}) => ({ ...blank, kind: 'order', text, items, ...more });
export const choiceQuestion = (text, [right, ...wrong], more = {}) => ({ text, right, wrong, ...more });

/** Stores a pack whose questions keep their order, and returns its id. */
export async function storePackOf(primetime, questions, title = 'Our quiz') {
  const packId = (await primetime.call('newPack')).value;
  const put = questions.map((question, place) => ({ id: randomUUID(), place, question }));
  const edited = await primetime.call('editPack', { packId, title, order: 'keep', put });
  if (!edited.ok) throw new Error(`The pack was refused: ${edited.reason.id}`);
  return packId;
}

export async function playPackOf(primetime, questions, title = 'Our quiz') {
  await storePackOf(primetime, questions, title);
  await primetime.button('Questions').click();
  await primetime.page.getByRole('radio', { name: title }).first().click();
  await primetime.button('Play').click();
  await primetime.board();
}
