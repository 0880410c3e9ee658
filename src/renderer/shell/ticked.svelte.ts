import { app } from './app.svelte';

/** The topics that the player has ticked. It changes at once, so that quick clicks build on each other. */
export class TickedTopics {
  private latest: readonly string[];

  /** With `atLeast`, the last topic cannot be unticked. */
  constructor(
    first: readonly string[] = app.lobby.ticked,
    private readonly atLeast = 0,
  ) {
    this.latest = $state.raw(first);
  }

  get topics(): readonly string[] {
    return this.latest;
  }

  set topics(topics: readonly string[]) {
    if (topics.length < this.atLeast) return;
    this.latest = topics;
    void app.remember({ topics: [...topics] });
  }
}
