<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { DealView } from '../../engine/deal/view';
  import { formatRounded } from '../../engine/money';
  import type { Board } from '../board/board.svelte';
  import { app } from '../shell/app.svelte';
  import TemperamentChoice from './TemperamentChoice.svelte';

  const { board }: { board: Board<DealView> } = $props();
  const hasAsked = $derived(!board.allows('advisor'));
  const temperament = $derived(app.lobby.player.remembered.temperament);
  let advice: { verdict: string; reason: string } | null = $state(null);

  $effect(() => {
    if (!hasAsked) return undefined;
    let isLatest = true;
    advice = null;
    void app.accept(window.api.call('advice', { gameId: board.link.gameId, temperament })).then((reply) => {
      if (!reply || !isLatest) return;
      advice = {
        verdict: reply.verdict === 'deal' ? 'Deal.' : 'No deal.',
        reason: `A ${temperament} player should take ${formatRounded(reply.threshold)} or more here.`,
      };
      app.announcement = `The advisor says: ${advice.verdict} ${advice.reason}`;
    });
    return () => (isLatest = false);
  });
</script>

<section class="panel stack" aria-label="Advisor">
  <TemperamentChoice />
  <div class="stack words">
    {#if advice}
      <p><strong>{advice.verdict}</strong> {advice.reason}</p>
    {:else if hasAsked}
      <p class="muted">Working it out…</p>
    {:else}
      <button
        class={['button', { primary: board.selected === 'advisor' }]}
        data-move="advisor"
        aria-keyshortcuts="A"
        disabled={board.playing !== null}
        onclick={() => board.play('advisor')}
      >
        <Lightbulb />Ask the advisor<kbd aria-hidden="true">A</kbd>
      </button>
      <p class="muted note">The game will be marked as advised in the scores.</p>
    {/if}
  </div>
</section>

<style>
  section {
    flex: none;
    width: 18.5rem;
    height: 20rem;
    padding: 0.8rem;
    background: var(--panel);
    font-size: 0.97rem;
    --segment-padding: 0.5em;
  }
  .words {
    flex: 1;
    justify-content: center;
    padding: 0 0.4rem 1rem;
    font-size: 1.25rem;
    text-align: center;
  }
  strong {
    display: block;
    font-size: 2.6rem;
  }
  .note,
  .button {
    font-size: 1.05rem;
  }
</style>
