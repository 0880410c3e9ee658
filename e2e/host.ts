import { expect } from '@playwright/test';
import { USUAL_PLAN } from '../src/engine/hosting/plan';
import { replayHosted } from '../src/engine/hosting/rules';
import { unwrap } from '../src/engine/result';
import { storeClass } from './classes';
import { latestShowAtStart } from './database';
import { storePackOf } from './kinds';

export const FRIDAY = ['1', '2', '5', 'A sticker = 17', 'No homework = 4321', '9000'];

/** Sets a show up and runs it, as a host would. */
export class Host {
  /** The show's questions or cases as they are stored, secrets and all. */
  game = null;
  asked = 0;

  constructor(primetime) {
    this.primetime = primetime;
  }

  get page() {
    return this.primetime.page;
  }

  get controls() {
    return this.page.getByRole('group', { name: 'The host’s controls' });
  }

  /** Stores a class, and gives it as the screens get it. */
  addClass(name, names) {
    return storeClass(this.primetime, name, names);
  }

  /** Starts a show without the set-up screen. `request` holds whatever differs from the usual plan. */
  async startWith(request) {
    unwrap(await this.primetime.call('startHosted', { ...USUAL_PLAN, ...request }));
    await this.page.reload();
    await this.readGame();
  }

  /**
   * `teams` are their names, and a blank one keeps its own. `choices` are radio buttons, and `options` are those under
   * "More options".
   */
  async setUp({ schoolClass, way, teams, choices = [], options = [] } = {}) {
    const { primetime } = this;
    await primetime.menu('Host');
    await primetime.region('The game').waitFor();
    for (const choice of [schoolClass, way, teams && String(teams.length), ...choices].filter(Boolean))
      await primetime.choose(choice);
    for (const [index, name] of (teams ?? []).entries())
      await this.page.getByLabel(`Name of team ${index + 1}`).fill(name);
    if (options.length > 0) await this.openOptions();
    for (const option of options) await primetime.choose(option);
  }

  async openOptions() {
    const more = this.primetime.button('More options');
    if (await more.isVisible()) await more.click();
  }

  async setUpOnPack(questions, plan) {
    const packId = await storePackOf(this.primetime, questions);
    await this.setUp({ ...plan, choices: ['A pack'] });
    await this.primetime.region('The game').getByRole('combobox').first().selectOption(packId);
  }

  async typeList(kind, { name, unit = '', lines, nets = [], hidesValues }) {
    const { dialog } = this.primetime;
    if (kind === 'ladder') await this.openOptions();
    await this.primetime.button(`New ${kind}`).click();
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByLabel('Unit').fill(unit);
    await dialog.getByLabel('on each line').fill(lines.join('\n'));
    for (const rung of nets) await dialog.getByLabel(`Safety net at rung ${rung}`, { exact: true }).check();
    if (hidesValues) await dialog.getByRole('switch').check();
  }

  async saveList(kind, list) {
    await this.typeList(kind, list);
    await this.primetime.button('Save').click();
    await this.primetime.dialog.waitFor({ state: 'detached' });
  }

  async start() {
    await this.primetime.button('Start').click();
    await this.readGame();
  }

  async readGame() {
    await this.controls.waitFor();
    this.game = unwrap(replayHosted(latestShowAtStart(this.primetime.saves))).play.game;
    this.asked = 0;
  }

  /** The tests have one display, so the console keeps its secrets until it is told that the room cannot see it. */
  async confirmPrivate() {
    await this.primetime.button('Only I can see it').click();
    await this.primetime.region('Only you see this').waitFor();
  }

  /** Waits until Space would take that step. */
  atStep(name) {
    return expect(this.primetime.button(name, this.controls)).toBeEnabled();
  }

  async step(...names) {
    for (const name of names) {
      await this.atStep(name);
      await this.primetime.press('Space');
    }
  }

  /** The key for the current question's Right answer, for a Wrong one, or for none. */
  keyFor(given) {
    const { answer } = this.game.questions[this.asked];
    return { R: answer, W: answer === 'A' ? 'B' : 'A', '-': 'x' }[given];
  }

  /** One key for each team, such as `RW-`. */
  enter(answers) {
    return this.primetime.press(...[...answers].map((given) => this.keyFor(given)));
  }

  /** From a reveal, past any working, to the step that follows it. */
  async passWorking() {
    const { working, explanation } = this.game.questions[this.asked++];
    if (working ?? explanation) await this.step('Explain');
  }

  /** In Everyone plays: as far as the next question, or the podium. */
  async playQuestion(answers) {
    await this.step('Show the choices', 'Lock in');
    await this.enter(answers);
    await this.step('Reveal');
    await this.passWorking();
    await this.step(
      ...(this.asked < this.game.questions.length ? ['Standings', 'Next question'] : ['The podium']),
    );
  }

  async openCases(...numbers) {
    for (const number of numbers) {
      await this.primetime.press(...String(number));
      await this.step(new RegExp(`^(Take|Open) case ${number}$`));
      await expect(this.primetime.button(new RegExp(`case ${number}$`), this.controls)).toHaveCount(0);
    }
  }

  /** The numbers of the cases that hold those amounts. */
  casesWith(...amounts) {
    return amounts.map((amount) => this.game.contents.indexOf(amount * 100) + 1);
  }

  /** Opens the report from the podium, which takes a click. `page` is the part of it to turn to. */
  async report(page) {
    await this.primetime.button('Report', this.controls).click();
    await this.primetime.button('Past shows').waitFor();
    if (page) await this.primetime.choose(page);
  }

  /** The rows of the table in that part of the report, as lists of their cells' texts. */
  async rowsIn(region) {
    const rows = this.primetime.region(region).locator('tbody tr');
    await rows.first().waitFor();
    return rows.evaluateAll((all) =>
      all.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())),
    );
  }

  /** The report's standings, a line for each seat with its place, name, prize and any decision. */
  async standings() {
    await this.report('Standings');
    const rows = await this.rowsIn('Standings');
    const isDeal = await this.page.getByRole('columnheader', { name: 'Decision' }).isVisible();
    return rows.map((cells) => cells.slice(0, isDeal ? 4 : 3).join(' '));
  }
}
