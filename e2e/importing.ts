import { query } from './database';

export const storedQuestions = (primetime) =>
  query(primetime.saves, 'SELECT question FROM live_questions ORDER BY pack_id, place').map(({ question }) =>
    JSON.parse(question),
  );

export const found = (primetime) => primetime.region('What was found');
/** The counts of what an update would do to its pack. */
export const changes = (primetime) =>
  primetime.region('How it was read').getByRole('status').getByRole('listitem');
export const ticks = (primetime) => found(primetime).getByRole('button', { pressed: true });
export const select = (primetime, name) => primetime.page.getByRole('combobox', { name, exact: true });

export async function atQuestions(primetime) {
  await primetime.launchQuick();
  await primetime.button('Questions').click();
  await primetime.region('Packs').waitFor();
}
