<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { formatPrize } from '../../engine/money';
  import { SHOW_NAMES, variantName } from '../../engine/names';
  import type { Show } from '../../engine/record';
  import DealArt from '../art/DealArt.svelte';
  import { lights } from '../art/lights.svelte';
  import MillionaireArt from '../art/MillionaireArt.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';
  import { rememberedSetup } from '../shell/setups';

  const { show }: { show: Show } = $props();
  const TAGLINES: Record<Show, string> = {
    millionaire: 'Fifteen sums stand between you and a million.',
    deal: 'Twenty-six cases, one Banker, and your nerve.',
  };

  const setup = $derived(rememberedSetup(show));
  const totals = $derived(app.lobby.totals[show]);
  // Practice and today's challenge have buttons of their own.
  const open = $derived(
    app.lobby.openGames.filter(
      (game) =>
        game.setup.show === show && game.kind !== 'practice' && game.challengeDate !== app.lobby.today,
    ),
  );
  const latest = $derived(open.find(({ kind }) => kind !== 'daily'));
  const play = (): Promise<void> => app.start({ from: 'random', setup });
</script>

<section class="card" data-show={show} aria-label={SHOW_NAMES[show]}>
  <div>
    {#if lights.areUp}
      <svg viewBox="0 0 600 260" aria-hidden="true">
        <radialGradient id="glow-{show}">
          <stop stop-color="var(--glow)" stop-opacity="0.5" />
          <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
        </radialGradient>
        <ellipse cx="300" cy="130" rx="400" ry="230" fill="url(#glow-{show})" />
        {#if show === 'deal'}<DealArt />{:else}<MillionaireArt />{/if}
      </svg>
    {/if}
  </div>
  <div class="row spread">
    <div>
      <h2>{SHOW_NAMES[show]}</h2>
      <p class="muted">{latest ? `${latest.place} · ${describeGame(latest)}` : TAGLINES[show]}</p>
    </div>
    <p class="best">
      <span class="eyebrow">Best</span>
      {#if totals.ranked > 0}
        <span class="money">{formatPrize(show, totals.best)}</span>
      {:else}
        <span class="muted">None yet</span>
      {/if}
    </p>
  </div>
  <div class="row actions">
    <button
      class="button primary large"
      data-lead={show === 'millionaire' || undefined}
      onclick={() => (latest ? app.showGame(latest.id) : play())}
    >
      <Play fill="currentColor" />{latest ? 'Resume' : 'Play'}
    </button>
    {#if open.length > (latest ? 1 : 0)}
      <button class="button" onclick={() => (app.dialog = { name: 'open-games', games: open })}>
        {open.length} open
      </button>
    {/if}
    <button class="button" onclick={() => (app.dialog = { name: 'options', show })}>
      <Sliders />{#if latest}New game{:else}<span class="unseen">Options:</span> {variantName(setup)}{/if}
    </button>
  </div>
</section>

<style>
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 1rem;
    padding: 1rem 1.6rem 1.5rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius-large);
    background: linear-gradient(var(--wall), var(--panel) 70%);
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    animation: lights-up 0.3s;
  }
  h2 {
    font-size: 2.5rem;
    font-weight: 750;
    letter-spacing: -0.015em;
    line-height: 1.15;
    white-space: nowrap;
  }
  .row {
    position: relative;
  }
  .best {
    display: grid;
    flex: none;
    font-size: 1.3rem;
    text-align: right;
  }
  .actions .button {
    height: 3.4rem;
  }
  .primary {
    flex: 1;
  }
</style>
