<script lang="ts">
  import type { Tile } from '../../../../engine/deal/view';
  import { say, t } from '../../../words/words.svelte';
  import { cash } from './words';

  const { side, tiles }: { side: 'low' | 'high'; tiles: Tile[] } = $props();
</script>

<ol class={side} aria-label={t(`amounts.${side}`)}>
  {#each tiles as { amount, isGone }, index (index)}
    <li class={{ gone: isGone }}>
      <span class="tile" aria-hidden="true">{say(cash(amount))}</span>
      <s>{say(cash(amount))}</s>
      <span class="unseen">{t(isGone ? 'amounts.gone' : 'amounts.inPlay')}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.36rem;
    font-size: 1.35rem;
  }
  li {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 0.5rem;
    background: rgb(0 0 0 / 45%);
  }
  s {
    color: #9a8886;
    font-size: 1.1rem;
  }
  .tile {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: var(--hairline) solid var(--gold-deep);
    border-radius: inherit;
    font-weight: 700;
    transition:
      opacity 0.45s,
      transform 0.45s var(--ease);
  }
  .low .tile {
    --away: -2rem;
    border-color: #8a6a35;
    background: linear-gradient(#453029, #281b18) var(--panel);
    color: var(--gold);
  }
  .high .tile {
    --away: 2rem;
    background: var(--gold-fill) var(--gold);
    color: #2b1a05;
  }
  .gone .tile {
    opacity: 0;
    transform: translateX(var(--away));
  }
</style>
