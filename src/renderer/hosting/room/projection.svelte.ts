import type { Projection } from '../../../contract/hosting';
import { unwrap } from '../../../engine/result';
import { setLanguage } from '../../words/words.svelte';

/** Gives an object that always holds the latest projection that main has sent. */
export async function followProjection(): Promise<{ readonly projection: Projection }> {
  const first = unwrap(await window.api.call('projection'));
  let projection = $state.raw(first);
  window.api.on('projection', (next) => {
    projection = next;
    void setLanguage(next.language);
  });
  await setLanguage(first.language);
  return {
    get projection() {
      return projection;
    },
  };
}
