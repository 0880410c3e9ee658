// Films the real app one frame at a time. The page's timers and animations stand still, and each frame moves them on by
// the same step, so the film is smooth and keeps the app's own timing however slow the computer is.
import sharp from 'sharp';
import { snapshot } from './camera';

export const FRAME = { width: 960, height: 540 };
const FRAME_MS = 50;
const LONGEST_WAIT_MS = 15_000;

/** Runs in the page. */
function advanceAnimations(ms) {
  for (const animation of document.getAnimations()) {
    if (animation.playState !== 'running') continue;
    const time = animation.currentTime + ms;
    if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
    else animation.finish();
  }
}

export class Film {
  #frames = [];
  #page;
  #compose;

  /** Stops the page's time, and films it from now on. `compose` may turn each picture of it into the frame. */
  async cutTo(page, compose = (picture) => picture) {
    [this.#page, this.#compose] = [page, compose];
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  }

  async roll(ms) {
    for (let filmed = 0; filmed < ms; filmed += FRAME_MS) {
      await this.#page.clock.runFor(FRAME_MS);
      await this.#page.evaluate(advanceAnimations, FRAME_MS);
      this.#frames.push(await this.#compose(await snapshot(this.#page)));
    }
  }

  async rollUntil(locator) {
    for (let filmed = 0; !(await locator.isVisible()); filmed += FRAME_MS) {
      if (filmed > LONGEST_WAIT_MS) throw new Error(`${locator} never came`);
      await this.roll(FRAME_MS);
    }
  }

  get seconds() {
    return (this.#frames.length * FRAME_MS) / 1000;
  }

  /** Writes a WebP that loops, and gives its size in bytes. */
  async save(file) {
    const delay = this.#frames.map(() => FRAME_MS);
    const { size } = await sharp(this.#frames, { join: { animated: true } })
      .webp({ delay, loop: 0, quality: 85, smartSubsample: true })
      .toFile(file);
    return size;
  }
}
