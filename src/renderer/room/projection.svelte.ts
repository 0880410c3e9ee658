import type { Projection } from '../../contract/hosting';
import { unwrap } from '../../engine/result';
import { speak } from '../words/words.svelte';

/** The latest that main has sent. */
export async function followProjection(): Promise<{ readonly projection: Projection }> {
  let projection = $state.raw(unwrap(await window.api.call('projection')));
  window.api.on('projection', (next) => {
    projection = next;
    void speak(next.voice);
  });
  await speak(projection.voice);
  return {
    get projection() {
      return projection;
    },
  };
}
