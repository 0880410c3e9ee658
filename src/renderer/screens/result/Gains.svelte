<!-- Lists what the player gained in a game: a badge, stars, what they learned and a new best score. -->
<script lang="ts">
  import BicepsFlexed from '@lucide/svelte/icons/biceps-flexed';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Medal from '@lucide/svelte/icons/medal';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Star from '@lucide/svelte/icons/star';
  import type { BadgeId } from '../../../engine/records/badges';
  import Maths from '../../words/Maths.svelte';
  import { say, t } from '../../words/words.svelte';
  import { wordsForBadge, type Gain } from './gains';
  import NewBadge from './NewBadge.svelte';

  const { gains, newBadge }: { gains: Gain[]; newBadge?: BadgeId } = $props();
  const MOST_BESIDE_BADGE = 2;
  const ICONS = {
    star: Star,
    facts: Lightbulb,
    best: Medal,
    movedUp: ChevronsUp,
    improved: BicepsFlexed,
    newFacts: Sparkles,
  };
</script>

{#if gains.length > 0}
  <ul aria-label={t('gains.title')}>
    {#if newBadge}
      <li class="row badge"><span>{say(wordsForBadge(newBadge))}</span><NewBadge badge={newBadge} /></li>
    {/if}
    {#each newBadge ? gains.slice(0, MOST_BESIDE_BADGE) : gains as { kind, words }, index (index)}
      {const Icon = $derived(ICONS[kind])}
      <li class="row" style:animation-delay="{0.3 + 0.15 * index}s">
        <Icon fill={kind === 'star' ? 'currentColor' : 'none'} /><span><Maths line={words} /></span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    align-items: center;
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
  .badge {
    --badge-size: 3.8rem;
    gap: 0.8rem;
    padding: 0.2rem 0.5rem 0.2rem 1.4rem;
    border-radius: 3rem;
    font-size: 1.5rem;
    font-weight: 700;
    color: var(--text);
  }
  span {
    color: var(--text);
  }
</style>
