// Real browser pages that stand in for phones. One bare Electron, which has nothing of the app in it, holds them all. Each
// phone is a window with no preload, and with a storage of its own.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron, expect } from '@playwright/test';
import { hasDisplay } from '../src/launcher/linux.mjs';
import { axeViolations } from './axe';

export const SMALLEST = { width: 320, height: 568 };
export const SIDEWAYS = { width: 740, height: 340 };

const PAD_KEYS = { '-': 'Minus sign', '.': 'Decimal point', '/': 'Fraction line' };

/** The methods find controls by their English names. Those that respond wait for "Sent", unless `waits` is false. */
export class Phone {
  constructor(page, storage) {
    this.page = page;
    this.storage = storage;
  }

  get heading() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get main() {
    return this.page.getByRole('main');
  }

  /** The line at the foot of the page. */
  get status() {
    return this.page.getByRole('status');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The button of a choice, or of a thing to order. */
  lettered(letter) {
    return this.button(new RegExp(`^${letter}( |$)`));
  }

  async typeCode(code) {
    await this.page.getByLabel('Room code').fill(code);
    await this.button('Join').click();
  }

  async takeSeat(name) {
    await this.button(name).click();
    await this.button(/^Yes, that’s/).click();
    await this.button(/^Yes, that’s/).waitFor({ state: 'detached' });
  }

  /** Joins under the spun name, or asks to join under a typed one. It gives the name. */
  async joinAsGuest(typedName) {
    if (typedName === undefined) {
      const name = await this.page.locator('main .plate').innerText();
      await this.button('Join').click();
      await this.button('Spin again').waitFor({ state: 'detached' });
      return name;
    }
    await this.button('Type my own name').click();
    await this.page.getByLabel('Your name').fill(typedName);
    await this.button('Ask to join').click();
    return typedName;
  }

  /** The last response to come in can lock the prompt, so that counts too. */
  async sent({ waits = true } = {}) {
    if (waits) await expect(this.status).toHaveText(/^\s*(Sent|Locked in)/);
  }

  /** Answers a choice, or votes for it. */
  async answer(letter, options) {
    await this.lettered(letter).click();
    await this.sent(options);
  }

  /** Takes a number in the engine's form, such as `-2.5` or `3/4`. */
  async typeNumber(numeral, options) {
    // A digit starts a new number, and the minus sign can be pressed at any time.
    for (const key of numeral.replace(/^-(.*)/, '$1-')) await this.button(PAD_KEYS[key] ?? key).click();
    await this.button('Send').click();
    await this.sent(options);
  }

  /** Takes the letters from first to last, such as `CAB`. */
  async order(letters, options) {
    await expect(this.lettered(letters.at(-1))).toBeEnabled();
    if (await this.button('Start again').isEnabled()) await this.button('Start again').click();
    // 50:50 may have placed the first.
    for (const letter of letters)
      if (await this.lettered(letter).isEnabled()) await this.lettered(letter).click();
    await this.button('Send').click();
    await this.sent(options);
  }

  /** Takes the button's name: Deal, No deal, Keep or Swap. */
  async decide(decision, options) {
    await this.button(decision).click();
    await this.sent(options);
  }

  async pickCase(number) {
    await this.button(`Case ${number}`).click();
    await this.button(`Pick case ${number}`).click();
  }

  /** Checks the screen with axe, and that it needs no scrolling. */
  async expectUsable({ mayScroll = false } = {}) {
    expect(await axeViolations(this.page)).toEqual([]);
    const [across, down] = await this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth > innerWidth, scrollHeight > innerHeight];
    });
    expect({ across, down: down && !mayScroll }).toEqual({ across: false, down: false });
  }

  /** What the page has logged as an error. A socket that could not connect is left out, since tests cut links on purpose. */
  async errors() {
    const logged = (await this.page.consoleMessages()).filter((message) => message.type() === 'error');
    return [...logged.map((message) => message.text()), ...(await this.page.pageErrors()).map(String)].filter(
      (text) => !text.startsWith('WebSocket connection to'),
    );
  }
}

class Phones {
  all = [];
  #browser = null;
  #folder = null;
  #queue = Promise.resolve();

  /** Pass another phone's `storage` to open a second tab on that phone. `through` is a `Wifi`. Several calls can be made at once. */
  async open(url, { width = 390, height = 760, storage, through, reducedMotion = 'reduce' } = {}) {
    // Windows are made one at a time, so that each call gets its own.
    const phone = await (this.#queue = this.#queue.then(() => this.#newPhone(through?.proxy, storage)));
    await phone.page.setViewportSize({ width, height });
    // Playwright waits for a button to stop moving before it clicks.
    await phone.page.emulateMedia({ reducedMotion });
    await phone.page.goto(url);
    await phone.heading.waitFor();
    return phone;
  }

  async #newPhone(proxy, storage = `phone-${this.all.length}`) {
    this.#folder ??= fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-phones-'));
    this.#browser ??= await _electron.launch({
      args: [
        'e2e/phone-browser.cjs',
        `--user-data-dir=${this.#folder}`,
        ...(hasDisplay ? [] : ['--disable-gpu']),
      ],
    });
    const [page] = await Promise.all([
      this.#browser.waitForEvent('window'),
      this.#browser.evaluate((_electron, phone) => globalThis.openPhone(phone), { storage, proxy }),
    ]);
    this.all.push(new Phone(page, storage));
    return this.all.at(-1);
  }

  /** Closes every phone, and gives their errors. */
  async close() {
    const open = this.all.filter(({ page }) => !page.isClosed());
    const errors = await Promise.all(open.map((phone) => phone.errors()));
    await this.#browser?.close();
    if (this.#folder) fs.rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
    return errors.flat();
  }
}

/** Adds the fixture `phones` to a test, which then fails if a phone logs an error. */
export const withPhones = (test) =>
  test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    phones: async ({}, use) => {
      const phones = new Phones();
      await use(phones);
      expect(await phones.close(), 'errors on the phones').toEqual([]);
    },
  });
