import { expect } from '@playwright/test';

/** Marks pupils and makes repairs, as a host would. `host` is a `Host` whose show is on screen. */
export class HostConsole {
  constructor(host) {
    this.host = host;
    this.primetime = host.primetime;
  }

  get pupils() {
    return this.host.page.getByRole('listbox', { name: 'Pupils' });
  }

  /** A name in a grid. Its label goes on to say what is entered for it. */
  cell(name, within = this.pupils) {
    return within.getByRole('option', { name: new RegExp(`^${name.replace(/\W/g, '\\$&')}(: |$)`) });
  }

  async tap(...names) {
    for (const name of names) {
      const label = await this.cell(name).getAttribute('aria-label');
      await this.cell(name).click();
      await expect(this.cell(name)).not.toHaveAttribute('aria-label', label);
    }
  }

  /** After a reveal: taps these pupils, and then takes the step that marks the rest. */
  async mark(...names) {
    await this.tap(...names);
    const rest = /^(The other|Everyone|Nobody) /;
    await this.host.step(rest);
    await expect(this.primetime.button(rest, this.host.controls)).toHaveCount(0);
  }

  /** `page` is a question's number, or another name in the list at the side. */
  async openRepairs(page) {
    await this.primetime.button('Repairs').click();
    const name = typeof page === 'number' ? new RegExp(`^Question ${page}(,|$)`) : page;
    await (name
      ? this.primetime.dialog.getByRole('radio', { name }).check()
      : this.primetime.dialog.waitFor());
  }

  async repair(page, name, button, outcome) {
    const { dialog } = this.primetime;
    await this.openRepairs(page);
    if (name) await this.cell(name, dialog).click();
    await dialog.getByRole('button', { name: button, exact: true }).click();
    await expect(dialog.getByRole('status')).toContainText(outcome);
    await this.primetime.press('Escape');
    await dialog.waitFor({ state: 'detached' });
  }

  /** `entry` is Right, Wrong, No answer or a letter. */
  correct(number, name, entry) {
    return this.repair(number, name, entry, `Question ${number} is corrected for ${name}`);
  }

  void(number) {
    return this.repair(number, null, 'Void this question', `Question ${number} is void`);
  }

  giveRung(name) {
    return this.repair('Give or take a rung', name, 'Give a rung', `One rung up for ${name}`);
  }

  letIn(name) {
    return this.repair('Late arrivals', name, 'Let in', `${name} has joined`);
  }

  async skip() {
    await this.openRepairs();
    await this.primetime.button(/^Skip question/).click();
    await expect(this.primetime.announcement).toContainText('is skipped');
  }
}
