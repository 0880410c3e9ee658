<!-- Lists what the player gained in a game: stars, newly learned facts and a new best score. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Medal from '@lucide/svelte/icons/medal';
  import Star from '@lucide/svelte/icons/star';
  import { say, t } from '../../words/words.svelte';
  import type { Gain } from './gains';

  const { gains }: { gains: Gain[] } = $props();
  const ICONS = { star: Star, facts: Lightbulb, best: Medal };
</script>

{#if gains.length > 0}
  <ul aria-label={t('gains.title')}>
    {#each gains as { kind, words }, index (index)}
      {const Icon = $derived(ICONS[kind])}
      <li class="row" style:animation-delay="{0.3 + 0.15 * index}s">
        <Icon fill={kind === 'star' ? 'currentColor' : 'none'} /><span>{say(words)}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    justify-content: center;
  }
  li {
    gap: 0.5rem;
    padding: 0.35rem 1.1rem;
    border: var(--hairline) solid var(--right);
    border-radius: 2rem;
    background: var(--panel);
    color: var(--right);
    font-size: 1.25rem;
    font-weight: 550;
    animation: pop 0.4s var(--ease) backwards;
  }
  span {
    color: var(--text);
  }
</style>
