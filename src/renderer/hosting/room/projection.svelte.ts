import type { Projection } from '../../../contract/hosting';
import { unwrap } from '../../../engine/result';
import { setLanguage } from '../../words/words.svelte';
import { keepUnchanged } from './unchanged';

/** Gives an object that always holds the latest projection that main has sent. */
export async function followProjection(): Promise<{ readonly projection: Projection }> {
  const first = unwrap(await window.api.call('projection'));
  let projection = $state.raw(first);
  window.api.on('projection', (next) => {
    // A restarted clock can read the same as it did before, so its reading is always the new one.
    projection = { ...keepUnchanged(projection, next), timer: next.timer };
    void setLanguage(next.language);
  });
  await setLanguage(first.language);
  return {
    get projection() {
      return projection;
    },
  };
}
