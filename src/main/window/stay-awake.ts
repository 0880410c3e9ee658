import { powerSaveBlocker } from 'electron';

let blockerId: number | null = null;

/** Stops the display from dimming or sleeping, or allows that again. */
export function keepDisplayAwake(isWanted: boolean): void {
  if (isWanted) {
    blockerId ??= powerSaveBlocker.start('prevent-display-sleep');
  } else if (blockerId !== null) {
    powerSaveBlocker.stop(blockerId);
    blockerId = null;
  }
}
