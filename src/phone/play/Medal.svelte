<!-- The emblem at the head of a reveal or of the end. A cheered one has rays and confetti. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import { buzz } from '../parts/buzz';
  import Confetti from '../parts/Confetti.svelte';

  const { icon: Icon, tone }: { icon: LucideIcon; tone: 'right' | 'wrong' | 'gold' | 'plain' } = $props();
  const isCheered = $derived(tone === 'right' || tone === 'gold');
  onMount(() => {
    if (tone !== 'plain') buzz(isCheered ? 'right' : 'wrong');
  });
</script>

{#if isCheered}
  <div class={['rays', tone]}></div>
  <Confetti />
{/if}
<span class={tone}><Icon strokeWidth={tone === 'gold' ? 2 : 3.2} /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--medal);
    height: var(--medal);
    margin: 0.6rem;
    border: 3px solid var(--edge, var(--line));
    border-radius: 50%;
    background: var(--fill, var(--raised));
    box-shadow: 0 0 0 0.5rem var(--veil);
    font-size: calc(var(--medal) * 0.48);
    animation: pop 0.5s var(--ease);
  }
  .right {
    --edge: var(--right);
    --fill: var(--right-fill);
    --light: #0a6b45;
  }
  span.wrong {
    --edge: var(--wrong);
    --fill: var(--wrong-fill);
    animation: shake 0.4s;
  }
  .gold {
    --edge: var(--gold-light);
    --fill: var(--gold-fill);
    --light: #6b4708;
    color: var(--ink);
  }
  .rays {
    --from: 50% 8rem;
    position: fixed;
    z-index: -1;
    inset: 0;
    background:
      radial-gradient(circle at var(--from), transparent 20%, var(--night) 85%),
      repeating-conic-gradient(at var(--from), rgb(255 255 255 / 7%) 0 10deg, transparent 10deg 20deg),
      radial-gradient(circle at var(--from), var(--light) 10%, var(--night) 90%);
    animation: dawn 0.5s;

    @media (min-aspect-ratio: 5/4) {
      --from: 27% 35%;
    }
  }
  @keyframes dawn {
    from {
      opacity: 0;
    }
  }
</style>
