<script lang="ts">
  import { formatMoney, type Cents } from '../../engine/money';

  const { side, amounts, remaining }: { side: 'low' | 'high'; amounts: Cents[]; remaining: Cents[] } =
    $props();
</script>

<ol class={side} aria-label={side === 'low' ? 'Low amounts' : 'High amounts'}>
  {#each amounts as amount (amount)}
    {const isGone = $derived(!remaining.includes(amount))}
    <li class={{ gone: isGone }}>
      <span class="tile" aria-hidden="true">{formatMoney(amount)}</span>
      <s>{formatMoney(amount)}</s>
      <span class="unseen">{isGone ? 'gone' : 'in play'}</span>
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
