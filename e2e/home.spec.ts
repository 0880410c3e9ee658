import { USUAL_PLAN as USUAL_NIGHT } from '../src/engine/night/choices';
import { USUAL_PLAN } from '../src/engine/hosting/plan';
import { unwrap } from '../src/engine/result';
import { layoutFaults } from './layout-faults';
import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';
import { storeGames } from './stored-games';
import { LANGUAGES, settle } from './tour';

const MOST_CONTROLS = 16;
const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex]';

async function expectRoom(primetime, state) {
  await primetime.region(DEAL).waitFor();
  expect(await primetime.page.locator(CONTROLS).count(), state).toBeLessThanOrEqual(MOST_CONTROLS);
  await settle(primetime.page);
  for (const language of [...LANGUAGES, 'en']) {
    await primetime.setLanguage(language);
    await primetime.laidOut();
    expect(await primetime.page.evaluate(layoutFaults), `${state}, in ${language}`).toEqual([]);
  }
}

test('Home has at most 16 controls and fits at 800×450 in each language, whatever is unfinished', async ({
  primetime,
}) => {
  storeGames(primetime.saves, 'W'.repeat(40), 30);
  await primetime.launchQuick();
  await primetime.resize(800, 450);
  await expectRoom(primetime, 'with nothing open');

  const call = async (name, request) => unwrap(await primetime.call(name, request));
  const { shows } = await call('lobby');
  const sources = [{ from: 'practice', topics: [] }, { from: 'bill' }];
  for (const [show, { chosen }] of Object.entries(shows)) {
    const { setup } = chosen;
    sources.push({ from: 'challenge', show }, { from: 'seed', seed: '5', setup }, { from: 'random', setup });
  }
  for (const source of sources) await call('start', { source });
  await call('startHosted', USUAL_PLAN);
  const lineUp = ['Ana', 'Bo'].map((name) => ({ name, level: 'junior' }));
  await call('startNight', { plan: USUAL_NIGHT, lineUp });
  await primetime.menu('Scores');
  await primetime.goHome();
  await primetime.press('m');
  for (const text of ['hosted show is unfinished', 'Carry on', 'Part 1 of 2', '2 unfinished'])
    await primetime.sees(text);
  await expectRoom(primetime, 'with everything open');
});

test('Sums and Quiz each start with one click, and keep their own options and best', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.startWith(MILLIONAIRE, { choice: 'Junior' });
  await primetime.climbTo(2);
  await primetime.withdraw();
  await primetime.goHome();
  await primetime.button('Options', primetime.region(MILLIONAIRE)).click();
  await primetime.choose('Quiz');
  await primetime.page.getByRole('checkbox', { name: 'Space' }).click();
  await primetime.choose('Adults’ quiz');
  await primetime.button('Start').click();
  await primetime.climbTo(3);
  await primetime.withdraw();
  await primetime.goHome();
  await expect(primetime.button('Sums')).toHaveAccessibleDescription(/Junior Best HK\$1,000$/i);
  await expect(primetime.button('Quiz')).toHaveAccessibleDescription(/Adults Best HK\$2,000$/i);

  await primetime.play(MILLIONAIRE, 'Quiz');
  expect(primetime.openGame.record.options).toMatchObject({ mode: 'quiz-adults', subjects: ['space'] });
  await primetime.withdraw();
  await primetime.goHome();
  await primetime.play(MILLIONAIRE, 'Sums');
  expect(primetime.openGame.record.options).toEqual({ mode: 'junior' });
});

test('the picker of top tens works by keyboard, and Esc closes only its list', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.button('Scores').click();
  const picker = primetime.page.getByLabel('Which top ten');
  await picker.focus();
  await primetime.press('Space');
  await expect(picker.getByRole('option', { name: 'Double bill' })).toBeVisible();
  await primetime.press('Escape');
  await expect(picker).toBeFocused();
  await primetime.press('Space', 'End');
  await expect(picker.getByRole('option').last()).toBeFocused();
  await primetime.press('Enter');
  await expect(primetime.page.getByRole('heading', { name: 'Both shows' })).toBeVisible();
});
