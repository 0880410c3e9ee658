<!-- A row of lights, one for each of the latest answers. Each sort of answer has a sign as well as a colour. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import Zap from '@lucide/svelte/icons/zap';
  import { UNTIMED_ANSWERS } from '../../engine/quick-fire/limits';
  import type { Mark } from '../../engine/quick-fire/round';

  const { marks }: { marks: Mark[] } = $props();
  const ICONS = { quick: Zap, right: Check, wrong: X };
  const first = $derived(Math.max(0, marks.length - UNTIMED_ANSWERS));
  const places = $derived(Array.from({ length: UNTIMED_ANSWERS }, (_, index) => first + index));
</script>

<div class="row" aria-hidden="true">
  {#each places as place (place)}
    {const mark = $derived(marks[place])}
    <span class={mark}>
      {#if mark}
        {const Icon = $derived(ICONS[mark])}
        <Icon strokeWidth={mark === 'quick' ? 1 : 3.5} fill={mark === 'quick' ? 'currentColor' : 'none'} />
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    gap: 0.35rem;
    justify-content: center;
  }
  span {
    display: grid;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border-radius: 50%;
    background: var(--veil);
    font-size: 0.95rem;
  }
  .quick,
  .right {
    background: var(--right);
    color: var(--ink);
    animation: pop 0.3s var(--ease);
  }
  .wrong {
    background: var(--wrong-fill);
  }
</style>
