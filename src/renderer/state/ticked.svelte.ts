import { app } from './app.svelte';

/** The topics that the player has ticked. It changes at once, so that quick clicks build on each other. */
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
