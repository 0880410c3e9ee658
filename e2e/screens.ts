import { expect } from '@playwright/test';
import { replay } from '../src/engine/game';
import { millionaire } from '../src/engine/millionaire/show';
import { LETTERS } from '../src/engine/questions/question';
import { unwrap } from '../src/engine/result';

export const MILLIONAIRE = 'Millionaire';
export const DEAL = 'Deal or No Deal';
const BOARD = /Prize ladder|Practice questions|Low amounts/;

/** Finds things by role and name, and plays as a person would. A subclass supplies `page` and `openGame`. */
export class Screens {
  page;

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  get dialog() {
    // If there are two dialogs, the first is a task's progress, which is drawn over the other.
    return this.page.getByRole('dialog').first();
  }

  get result() {
    return this.region('Result');
  }

  get announcement() {
    return this.page.getByRole('status', { name: 'Announcements' });
  }

  choose(name) {
    return this.page.getByRole('radio', { name, exact: true }).click();
  }

  sees(text) {
    return expect(this.page.getByRole('main').getByText(text).first()).toBeVisible();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async goHome() {
    await this.button('Home').click();
    await this.region(DEAL).waitFor();
  }

  /** A big button on a show's card. Millionaire's Play is named after what it starts. */
  playButton(show, label = 'Play') {
    return this.button(label === 'Play' ? /^(Play|Sums|A pack)$/ : label, this.region(show));
  }

  /** Presses Play, Quiz or Resume on Home, and waits for the board. */
  async play(show, label = 'Play', level = 'Standard') {
    await this.playButton(show, label).click();
    await this.boardAt(level);
  }

  async playChallenge(show, level = 'Standard') {
    await this.button('Today’s challenge').click();
    await this.button(new RegExp(show), this.dialog).click();
    await this.boardAt(level);
  }

  /** Waits for the board, choosing that level on the way if the player is new. */
  async boardAt(level) {
    const offered = this.button(new RegExp(`^${level} Ages`));
    await offered.or(this.page.getByRole('list', { name: BOARD })).waitFor();
    if (await offered.isVisible()) await offered.click();
    await this.board();
  }

  /** Ticks or unticks a topic, in the dialog if one is open. It looks through the tabs until it finds the topic. */
  async tick(topic) {
    const tabs = this.page.getByRole('radiogroup', { name: 'Which topics' }).last().getByRole('radio');
    const box = this.page.getByRole('checkbox', { name: topic, exact: true }).last();
    await tabs.first().waitFor();
    for (const tab of await tabs.all()) if (!(await box.isVisible())) await tab.click();
    await box.click();
  }

  board() {
    return this.page.getByRole('list', { name: BOARD }).waitFor();
  }

  async addPlayer(name) {
    await this.button(/^Playing:/).click();
    await this.page.getByLabel('New player').fill(name);
    await this.press('Enter');
    await this.dialog.waitFor({ state: 'detached' });
  }

  unfold() {
    return this.page.getByText('More options', { exact: true }).last().click();
  }

  chooseTopTen(label) {
    return this.page.getByLabel('Which top ten').selectOption({ label });
  }

  async openHistory() {
    await this.button('Scores').click();
    await this.choose('History');
  }

  async startWith(show, { choice, seed }) {
    await this.button(/Options|New game/, this.region(show)).click();
    if (/^(Starter|Junior|Standard|Expert)$/.test(choice)) await this.choose('Sums');
    if (/’s? quiz$/.test(choice)) await this.choose('Quiz');
    if (choice) await this.choose(choice);
    if (seed !== undefined) {
      await this.unfold();
      await this.page.getByLabel('Seed').fill(String(seed));
    }
    await this.button('Start').click();
  }

  /** The stored game's current question, with its answer. */
  get question() {
    const { questions, replies } = unwrap(replay(millionaire, this.openGame.record));
    const question = questions[replies.length];
    return { ...question, number: replies.length + 1 };
  }

  atQuestion(number) {
    return this.sees(new RegExp(`Choose your answer to question ${number}$`));
  }

  /** Answers correctly by keyboard until question `target` is reached. A target of 16 wins the game. */
  async climbTo(target) {
    await this.sees('Choose your answer');
    for (let { number } = this.question; number < target; number++) {
      await this.press(this.question.answer, 'Enter');
      if (number < 15) await this.atQuestion(number + 1);
    }
  }

  /** Gives a wrong answer that 50:50 has not taken away, and that has not been tried. */
  async tryWrong() {
    await this.sees(/Choose your answer|have another go/);
    const { answer } = this.question;
    const letters = LETTERS.filter((letter) => letter !== answer).join('');
    await this.page
      .getByRole('button', { name: new RegExp(`^[${letters}]: `), disabled: false })
      .first()
      .click();
    await this.button('Final answer').click();
  }

  async missUsingWhatIsLeft() {
    await this.tryWrong();
    await this.button('Continue').waitFor();
  }

  /** Gets both tries at a Practice question wrong. */
  async missTwice() {
    await this.tryWrong();
    await this.sees('have another go');
    await this.missUsingWhatIsLeft();
  }

  async withdraw() {
    await this.sees('Choose your answer');
    await this.press('f', 'Enter');
    await this.toResult();
  }

  async toResult() {
    await this.button('Continue').waitFor();
    await this.press('Enter');
    await this.result.waitFor();
  }

  async typeCase(number) {
    await expect(this.button(`Case ${number}`)).toBeEnabled();
    await this.press(...String(number), 'Enter');
    await expect(this.button(`Case ${number}`)).toHaveCount(0);
  }

  /**
   * Plays by keyboard until the given round's offer. It takes a case, opens the others in order, and refuses earlier
   * offers.
   */
  async playToOffer(round, ownCase = 1) {
    await this.typeCase(ownCase);
    const others = Array.from({ length: 26 }, (_, index) => index + 1).filter((number) => number !== ownCase);
    for (const [index, count] of [6, 5, 4, 3, 2, 1, 1, 1, 1].slice(0, round).entries()) {
      if (index > 0) await this.decide('n');
      for (const number of others.splice(0, count)) await this.typeCase(number);
    }
    await this.sees('Deal, or no deal?');
  }

  /** Opens the lowest-numbered cases. */
  async openAny(count) {
    for (let left = count; left > 0; left--) {
      const name = await this.button(/^Case \d+$/)
        .first()
        .getAttribute('aria-label');
      await this.typeCase(name.slice('Case '.length));
    }
  }

  async decide(key) {
    await expect(this.button({ d: 'Deal', n: 'No deal', k: 'Keep', s: 'Swap' }[key])).toBeEnabled();
    await this.press(key, 'Enter');
  }

  async dealAtOnce() {
    await this.playToOffer(1);
    await this.decide('d');
    await this.toResult();
  }
}
