import { expect } from '@playwright/test';
import { deal } from '../src/engine/deal/show';
import { TRANSLATIONS } from '../src/messages/translations';
import { DEAL, MILLIONAIRE } from './screens';
import { storeGames } from './stored-games';
import { classesAndEvents } from './tour-of-classes';
import { hostsConsole } from './tour-of-console';
import { classReport } from './tour-of-class-report';
import { troubles } from './tour-of-data';
import { dealLesson } from './tour-of-deal-lesson';
import { doubleBill } from './tour-of-double-bill';
import { showReport } from './tour-of-report';
import { hostSetup } from './tour-of-host-setup';
import { hostedCases, hostedQuiz } from './tour-of-hosting';
import { kindsOfQuestion } from './tour-of-kinds';
import { learning } from './tour-of-learning';
import { playingTogether } from './tour-of-night';
import { ownQuestions } from './tour-of-packs';
import { showsWithPhones } from './tour-of-phones';

// A tour walks through screens, dialogs and states of the boards, and calls `look` with the name of each. The
// accessibility tests and the screenshots both use the tours, each with its own `look`.

async function lookAtDialog(primetime, look, label, name) {
  await primetime.menu(label);
  await primetime.dialog.waitFor();
  await look(name);
  await primetime.press('Escape');
}

async function firstVisit(primetime, look) {
  await primetime.launchQuick();
  await look('home');
  for (const [screen, invitation] of [
    ['Scores', 'top spot'],
    ['History', 'Your story'],
  ]) {
    await primetime.menu(screen);
    await primetime.sees(invitation);
    await look(`${screen.toLowerCase()}-empty`);
  }
  await primetime.goHome();
  for (const label of ['Settings…', 'Rules and Keys', 'About Primetime']) {
    await lookAtDialog(primetime, look, label, label.match(/\w+/)[0].toLowerCase());
  }
  await primetime.press('?');
  await primetime.choose(DEAL);
  await look('rules-deal');
  await primetime.press('Escape');
  await primetime.menu('Play a Game Code…');
  await primetime.page.keyboard.type('nonsense\n');
  await primetime.dialog.getByRole('alert').waitFor();
  await look('code-refused');
  await primetime.press('Escape');
  await primetime.button(/Options/, primetime.region(DEAL)).click();
  await look('options-deal');
  await primetime.press('Escape');
  await primetime.startWith(MILLIONAIRE, { choice: 'Classic', seed: 'x' });
  await primetime.dialog.getByRole('alert').waitFor();
  await look('options-classic');
  await primetime.page.getByLabel('Seed').fill('2');
  await primetime.press('Enter');
  await primetime.climbTo(3);
  await look('classic-division');
  await primetime.press('a', 'Enter');
  await primetime.toResult();
  await look('result-nothing');
}

async function regularVisit(primetime, look, name) {
  storeGames(primetime.saves, name, 120);
  await primetime.launchQuick();
  await primetime.play(MILLIONAIRE);
  await primetime.goHome();
  await primetime.startWith(MILLIONAIRE, { seed: 5 });
  await primetime.goHome();
  await primetime.playChallenge(MILLIONAIRE);
  await primetime.climbTo(16);
  await primetime.toResult();
  await look('result-challenge');
  await primetime.menu('Practise');
  await primetime.atQuestion(1);
  await primetime.goHome();
  await look('home-busy');
  await primetime.button('Today’s challenge').click();
  await look('challenge');
  await primetime.press('Escape');
  await primetime.button(/^New game/).click();
  await look('options');
  await primetime.choose('Quiz');
  await look('options-quiz');
  await primetime.button('2 unfinished').click();
  await look('open-games');
  await primetime.press('Escape');
  await primetime.startWith(MILLIONAIRE, {});
  await primetime.button('Start over').waitFor();
  await look('start-over');
  await primetime.menu('Players…');
  await look('players');
  await primetime.button(/^Rename/).click();
  await look('rename');
  await primetime.button('Cancel').click();
  await primetime.button(/^Delete/).click();
  await look('delete');
  for (const screen of ['Scores', 'History', 'Progress']) {
    await primetime.menu(screen);
    await primetime.page.getByRole('heading', { name: screen === 'Progress' ? 'Learn' : 'Scores' }).waitFor();
    if (screen === 'History') await primetime.region('Past games').waitFor();
    await primetime.page.getByRole('table').waitFor();
    await look(screen.toLowerCase());
    if (screen === 'Progress') break;
    await (screen === 'Scores' ? primetime.chooseTopTen('TV Banker') : primetime.choose(DEAL));
    await look(`${screen.toLowerCase()}-deal`);
  }
}

async function millionaireGame(primetime, look, name) {
  storeGames(primetime.saves, name, 0);
  await primetime.launchQuick();
  await primetime.startWith(MILLIONAIRE, { choice: 'Standard', seed: 4_294_967_295 });
  await primetime.climbTo(7);
  await primetime.holdBeats();
  await primetime.press('e');
  await look('jump-selected');
  await primetime.press('Enter');
  await primetime.sees('Jumped. The answer');
  await look('jumped');
  await primetime.press('Enter');
  await primetime.atQuestion(8);
  await primetime.press(primetime.question.answer);
  await look('selected');
  await primetime.press('Enter');
  await primetime.sees('is locked in');
  await look('locked');
  await primetime.press('Enter');
  await primetime.sees('Right!');
  await look('right');
  await primetime.press('Enter');
  await primetime.setPace('Quick: no pauses');
  await primetime.climbTo(16);
  await primetime.toResult();
  await primetime.unfold();
  await look('result-million');

  await primetime.goHome();
  await primetime.startWith(MILLIONAIRE, { choice: 'Expert', seed: 3 });
  await primetime.climbTo(15);
  for (const [key, lifeline] of [
    ['v', 'Audience'],
    ['p', 'Friend'],
    ['h', '50:50'],
  ]) {
    await primetime.press(key, 'Enter');
    await expect(primetime.button(lifeline)).toBeDisabled();
  }
  await look('lifelines');
  await primetime.missUsingWhatIsLeft();
  await look('wrong');
  await primetime.toResult();
  await look('result-net');
  await primetime.button('Review').click();
  await primetime.sees('Move 1 of');
  await primetime.press('End');
  await look('review-millionaire');
}

async function dealGame(primetime, look, name) {
  const seed = 7;
  const million = deal.start({ banker: 'tv' }, seed).contents.indexOf(1_000_000_00) + 1;
  storeGames(primetime.saves, name, 0);
  await primetime.launchQuick(['--game', 'deal', '--seed', String(seed)]);
  await look('deal-pick');
  await primetime.playToOffer(2, million);
  await primetime.decide('n');
  await primetime.openAny(3);
  await primetime.press('ArrowRight', 'ArrowRight');
  await look('deal-open');
  await primetime.holdBeats();
  await primetime.press('Enter');
  await primetime.sees('Opening case');
  await look('case-opening');
  await primetime.press('Enter');
  await primetime.sees('The Banker is calling');
  await look('phone');
  await primetime.press('Enter');
  await primetime.sees('The Banker offers');
  await primetime.press('Enter');
  await primetime.setPace('Quick: no pauses');
  await look('offer');
  await primetime.press('o');
  await look('odds');
  await primetime.press('a', 'Enter');
  await primetime.sees('would take');
  await look('advice');
  for (const count of [3, 2, 1, 1, 1, 1]) {
    await primetime.decide('n');
    await primetime.openAny(count);
  }
  await look('last-offer');
  await primetime.decide('n');
  await primetime.press('o');
  await look('swap');
  await primetime.decide('k');
  await primetime.button('Continue').waitFor();
  await look('final-cases');
  await primetime.toResult();
  await look('result-deal-million');
  await primetime.button('Review').click();
  await primetime.sees('Luck was with you');
  await look('review-decisions');
  await primetime.button('Show the maths').click();
  await primetime.page.getByRole('table').waitFor();
  await look('review-maths');
  await primetime.choose('Move by move');
  await primetime.button('Next move').click({ clickCount: 7 });
  await look('review-moves');

  await primetime.goHome();
  await primetime.play(DEAL);
  await primetime.dealAtOnce();
  await look('result-deal');
  await primetime.button('Play on').click();
  await primetime.openAny(5);
  await look('play-on');
}

export const TOURS = {
  firstVisit,
  regularVisit,
  millionaireGame,
  dealGame,
  playingTogether,
  doubleBill,
  troubles,
  ownQuestions,
  kindsOfQuestion,
  learning,
  hostSetup,
  hostedQuiz,
  hostedCases,
  classesAndEvents,
  hostsConsole,
  dealLesson,
  showReport,
  classReport,
  showsWithPhones,
};

export const SIZES = [
  [800, 450],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

/** The layout has the least room at 16:10, in both width and height. */
export const TIGHTEST = [800, 500];

export const LANGUAGES = TRANSLATIONS.map(({ tag }) => tag).filter((tag) => tag !== 'en');

/** Brings every animation to its end, apart from those that repeat for ever. Drawing them in software would take a quarter of a tour. */
export const settle = (page) =>
  page.waitForFunction(() => {
    const running = document
      .getAnimations()
      .filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    for (const animation of running) animation.finish();
    return running.length === 0;
  });
