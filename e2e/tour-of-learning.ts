import { expect } from '@playwright/test';
import { typeClass } from './classes';
import { answerRight, miss, startRound, toBell } from './quick-fire';
import { MILLIONAIRE } from './screens';

const onTopic = (topic, seed) => ({
  source: {
    from: 'seed',
    seed: String(seed),
    setup: { show: 'millionaire', options: { mode: 'topics', topics: [topic] } },
  },
});

/** Puts a chosen question of a topic's game on the board. */
async function reach(primetime, topic, seed, number) {
  const { inTheWay } = (await primetime.call('start', onTopic(topic, seed))).value;
  if (inTheWay) await primetime.call('start', { ...onTopic(topic, seed), replace: inTheWay.id });
  await primetime.page.reload();
  await primetime.climbTo(number);
}

async function firstLook(primetime, look) {
  await primetime.playButton(MILLIONAIRE).click();
  await primetime.dialog.waitFor();
  await look('level');
  await primetime.boardAt('Starter');
  await primetime.button('Walk away').click();
  await primetime.button('Keep playing').waitFor();
  await look('starter-walking-away');
  await primetime.menu('Progress');
  await primetime.sees('light up');
  await look('progress-empty');
  await primetime.choose('Class');
  await primetime.sees('whole class');
  await look('class-empty');
}

async function twoDaysOfPractice(primetime, look) {
  await primetime.choose('Topics');
  await primetime.tick('Add and take away within 20');
  await primetime.button('Practise').click();
  await primetime.climbTo(5);
  await primetime.tryWrong();
  await primetime.sees('have another go');
  await look('second-try');
  await primetime.press(primetime.question.answer, 'Enter');
  await primetime.button('Continue').waitFor();
  await look('working');
  await primetime.press('Enter');
  await primetime.climbTo(16);
  await primetime.toResult();
  await primetime.setClock('2027-03-02T12:00Z');
  await primetime.button('Play again').click();
  await primetime.atQuestion(1);
  await primetime.climbTo(15);
  await primetime.missTwice();
  await primetime.toResult();
  await look('result-practice');
}

async function workings(primetime, look) {
  for (const [topic, seed, number] of [
    ['times-12', 3, 12],
    ['within-1000', 3, 11],
    ['adding-fractions', 3, 6],
    ['powers-roots', 3, 10],
  ]) {
    await reach(primetime, topic, seed, number);
    if (topic === 'adding-fractions') await look('fractions');
    await primetime.missUsingWhatIsLeft();
    await look(`working-${topic}`);
  }
  await reach(primetime, 'factors-primes', 3, 6);
  await primetime.press('p', 'Enter');
  await primetime.sees('Your friend says');
  await primetime.press('v', 'Enter');
  await expect(primetime.button('Audience')).toBeDisabled();
  await look('worded-question');
  await primetime.withdraw();
  await look('result-topics');
}

async function forTheTeacher(primetime, look, name) {
  await primetime.menu('Learn');
  await primetime.tick('The 7 times table');
  await look('topics-tables');
  await primetime.choose('Ages 9 to 11');
  await look('topics');
  await primetime.button('Worksheet').click();
  await primetime.dialog.getByRole('checkbox').first().waitFor();
  await look('worksheet-topics');
  await primetime.choose('By level');
  await primetime.dialog.getByText('More options').click();
  await look('worksheet');
  await primetime.choose('Quiz');
  await look('worksheet-quiz');
  await primetime.press('Escape');
  await primetime.choose('Progress');
  await primetime.sees(/Next, work on|Working on/);
  await look('progress-of-a-child');
  await primetime.choose('Trophies');
  await primetime.sees('Times tables');
  await look('trophies');
  await primetime.choose('Class');
  await primetime.button('New class…').click();
  const pupils = Array.from({ length: 32 }, (_, index) => `${name.slice(0, 36)} ${index + 1}`);
  await typeClass(primetime, name.slice(0, 36), ['Player', ...pupils]);
  await primetime.dialog.getByRole('checkbox').check();
  await primetime.button(/^Make the class/).click();
  await expect(primetime.region('32 have not played yet').getByRole('listitem')).toHaveCount(32);
  await look('class', [name.slice(0, 36)]);
  await primetime.goHome();
  await primetime.button(/Options|New game/, primetime.region(MILLIONAIRE)).click();
  await primetime.choose('Topics');
  await primetime.dialog.getByRole('checkbox').first().waitFor();
  await look('options-topics');
}

async function quickFire(primetime, look) {
  await primetime.menu('Learn');
  await primetime.button('Quick fire').click();
  await primetime.button('Start').waitFor();
  await look('quick-fire');
  await startRound(primetime);
  await answerRight(primetime, 2);
  await miss(primetime);
  await look('quick-fire-miss');
  await toBell(primetime);
  await look('quick-fire-end');
}

export async function learning(primetime, look, name) {
  primetime.useOwnClock();
  await primetime.launchQuick();
  await primetime.setClock('2027-03-01T12:00Z');
  await firstLook(primetime, look);
  await twoDaysOfPractice(primetime, look);
  await workings(primetime, look);
  await forTheTeacher(primetime, look, name);
  await primetime.press('Escape');
  await quickFire(primetime, look);
}
