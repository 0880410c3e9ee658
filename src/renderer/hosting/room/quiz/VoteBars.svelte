<!-- How the room answered, as a row of bars. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import type { VoteBar } from './votes';

  const { bars }: { bars: readonly VoteBar[] } = $props();
  const tallest = $derived(Math.max(1, ...bars.map(({ count }) => count)));
</script>

<ul aria-label={t('room.votes')}>
  {#each bars as { name, count, isRight }, index (index)}
    <li class={['row', { right: isRight }]}>
      <i style:scale="{count / tallest} 1"></i>
      <Fitted largest={2}>{say(name)}</Fitted>
      {#if isRight}<Check strokeWidth={3.5} /><span class="unseen">{t('mark.right')}</span>{/if}
      <strong>{count}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    gap: 0.6rem;
    align-self: stretch;
  }
  li {
    position: relative;
    flex: 1;
    gap: 0.3rem;
    padding: 0 0.7rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
    font-size: 1.8rem;
    font-weight: 700;
    white-space: nowrap;
    isolation: isolate;
  }
  i {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--line);
    transform-origin: left;
    animation: fill 0.6s var(--ease);
  }
  /* The count is set apart, so that it cannot be read as more digits of the answer beside it. */
  strong {
    padding: 0 0.35em;
    border-radius: 0.4em;
    background: var(--text);
    color: var(--ink);
    font-size: 1.5rem;
  }
  .right {
    border-color: var(--right);

    i {
      background: var(--right-fill);
    }
  }
  @keyframes fill {
    from {
      transform: scaleX(0);
    }
  }
</style>
