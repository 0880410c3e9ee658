import { expect } from '@playwright/test';

/** A finger on the app's window. Playwright's own `tap` needs a browser context with touch, which Electron's lacks. */
export class Finger {
  taps = 0;
  last = { x: 0, y: 0 };

  constructor(primetime) {
    this.primetime = primetime;
  }

  async tap(control) {
    let point;
    await expect
      .poll(async () => (point = await control.evaluate(reachablePoint, this.last)), { intervals: [20] })
      .not.toBeNull();
    this.last = point;
    this.taps++;
    const screen = await this.screen();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  tapButton(name) {
    return this.tap(this.primetime.button(name));
  }

  tapChoice(name) {
    return this.tap(this.primetime.page.getByRole('radio', { name, exact: true }));
  }

  /** Enters text as an on-screen keyboard does, with no key presses. */
  async write(field, text) {
    await expect(field).toBeFocused();
    await this.primetime.page.keyboard.insertText(text);
  }

  /** A restarted app has a new page, which needs a new session. */
  async screen() {
    const { page } = this.primetime;
    if (this.page !== page) {
      [this.page, this.session] = [page, await page.context().newCDPSession(page)];
      await this.session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    }
    return this.session;
  }
}

/**
 * Runs in the page. It ends the brief animations that a person would wait for, and finds a point that hits the control.
 * That is on the side furthest from the last tap, so that two quick taps never make a double tap, which the app ignores.
 */
function reachablePoint(control, last) {
  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width * (last.x < left + width / 2 ? 0.85 : 0.15), top + height / 2];
  return !control.disabled && control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}
