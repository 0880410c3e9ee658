<script lang="ts">
  import { percent } from '../../messages/figures';
  import { say } from '../words/words.svelte';

  const { label, bars }: { label: string; bars: { name: string; share: number }[] } = $props();
  const tallest = $derived(Math.max(...bars.map(({ share }) => share)));
</script>

<ul aria-label={label}>
  {#each bars as { name, share } (name)}
    <li>
      <span class="muted">{name}</span>
      <span class="bar" style:flex-grow={share && share / tallest}></span>
      <strong>{say(percent(share))}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    gap: 0.35rem;
    min-height: 0;
    font-size: 0.97rem;
  }
  li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    gap: 0.15rem;
    align-items: center;
    white-space: nowrap;
  }
  .bar {
    width: 70%;
    min-height: 0.12rem;
    border-radius: 0.3rem 0.3rem 0 0;
    background: linear-gradient(var(--accent), var(--glow));
    transform-origin: bottom;
    animation: grow 0.6s var(--ease);
    forced-color-adjust: none;
  }
  @keyframes grow {
    from {
      transform: scaleY(0);
    }
  }
</style>
