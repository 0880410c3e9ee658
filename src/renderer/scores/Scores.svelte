<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { formatPrize } from '../../engine/money';
  import { SHOW_NAMES, variantName } from '../../engine/names';
  import type { Setup, Show } from '../../engine/record';
  import type { ScoreRow } from '../../preload/replies';
  import Choice from '../controls/Choice.svelte';
  import Empty from '../controls/Empty.svelte';
  import VariantChoice from '../controls/VariantChoice.svelte';
  import { app } from '../shell/app.svelte';
  import { formatDate, formatDuration } from '../shell/format';
  import Frame from '../shell/Frame.svelte';
  import { rememberedSetup, SHOW_CHOICES } from '../shell/setups';

  const { initial }: { initial?: Setup } = $props();
  let setup: Setup = $state.raw(untrack(() => initial) ?? rememberedSetup('millionaire'));
  let everyone = $state(false);
  let table: { show: Show; rows: ScoreRow[] } | null = $state.raw(null);
  $effect(() => {
    const { show } = setup;
    // A player may be renamed from the menu while this screen is up.
    void app.lobby.player;
    void app
      .accept(window.api.call('scores', { setup, everyone }))
      .then((rows) => (table = rows && { show, rows }));
  });
</script>

<Frame title="Scores">
  <div class="scores">
    <div class="row spread">
      <Choice
        label="Show"
        hideLabel
        options={SHOW_CHOICES}
        bind:value={() => setup.show, (show) => (setup = rememberedSetup(show))}
      />
      <VariantChoice hideLabel bind:setup />
      <Choice
        label="Whose"
        hideLabel
        options={[
          [false, 'Mine'],
          [true, 'Everyone'],
        ]}
        bind:value={everyone}
      />
    </div>
    <section class="panel" data-show={setup.show} aria-label="Top ten">
      {#if table?.rows.length === 0}
        <Empty
          title="The top spot is open"
          text="Finish a game of {SHOW_NAMES[setup.show]} ({variantName(
            setup,
          )}) on a random seed, and it is yours."
        >
          <button class="button primary large" onclick={() => app.start({ from: 'random', setup })}>
            <Play fill="currentColor" />Play
          </button>
        </Empty>
      {:else if table}
        <table>
          <thead>
            <tr>
              <th class="rank">Rank</th>
              <th class="name">Player</th>
              <th class="numeric winnings">Winnings</th>
              {#if table.show === 'millionaire'}<th class="numeric">Time</th>{/if}
              <th class="numeric">Date</th>
              <th class="numeric">Seed</th>
              <th class="numeric"><span class="unseen">Review</span></th>
            </tr>
          </thead>
          <tbody>
            {#each table.rows as row, index (row.gameId)}
              <tr>
                <td><span class={['place', { first: index === 0 }]}>{index + 1}</span></td>
                <td>
                  <span class="row">
                    <bdi>{row.name}</bdi>{#if row.advised}<span class="advised muted">Advised</span>{/if}
                  </span>
                </td>
                <td class="numeric money winnings">{formatPrize(table.show, row.winnings)}</td>
                {#if table.show === 'millionaire'}<td class="numeric muted">
                    {formatDuration(row.playingMs)}
                  </td>{/if}
                <td class="numeric muted">{formatDate(row.finishedAt)}</td>
                <td class="numeric muted selectable">{row.seed}</td>
                <td class="numeric">
                  {#if row.playerId === app.lobby.player.id}<button
                      class="button"
                      onclick={() => app.review(row.gameId)}
                    >
                      Review
                    </button>{/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </section>
  </div>
</Frame>

<style>
  .scores {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
  }
  .panel {
    padding: 0.6rem 1.2rem;
  }
  tbody tr {
    height: 3.1rem;
    font-size: 1.15rem;
  }
  .rank {
    width: 4.5rem;
  }
  .name {
    width: 25%;
  }
  th.winnings {
    width: 11rem;
  }
  td.winnings {
    font-size: 1.4rem;
  }
  .place {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border-radius: 50%;
    background: var(--veil);
    font-weight: 650;
  }
  .first {
    background: var(--light-fill);
    color: var(--ink);
  }
  .advised {
    padding: 0 0.6em;
    border: var(--hairline) solid var(--line);
    border-radius: 1em;
    font-size: 0.97rem;
  }
  td .button {
    height: 2.2rem;
    font-size: 1rem;
  }
</style>
