import { app } from './app.svelte';

/**
 * The topics that the player has ticked. The list changes before main replies, so that a quick second click does not
 * undo the first.
 */
export class TickedTopics {
  private latest: readonly string[] = $state.raw(app.lobby.ticked);

  get topics(): readonly string[] {
    return this.latest;
  }

  set topics(topics: readonly string[]) {
    this.latest = topics;
    void app.remember({ topics: [...topics] });
  }
}
