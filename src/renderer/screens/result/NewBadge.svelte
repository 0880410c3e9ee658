<!-- A badge that the game has just unlocked, in a burst of light. The player can put it on from here. -->
<script lang="ts">
  import type { BadgeId } from '../../../engine/records/badges';
  import PlayerBadge from '../../art/PlayerBadge.svelte';
  import { app } from '../../state/app.svelte';
  import { wearBadge } from '../../state/badges';
  import { t } from '../../words/words.svelte';

  const { badge }: { badge: BadgeId } = $props();
</script>

<div class="new-badge">
  <span class="burst"><PlayerBadge {badge} /></span>
  {#if badge !== app.lobby.badge}
    <button class="button" onclick={() => wearBadge(badge)}>{t('badges.wear')}</button>
  {/if}
</div>

<style>
  .new-badge {
    display: flex;
    gap: 1rem;
    align-items: center;
  }
  .burst {
    position: relative;
    isolation: isolate;
    animation: land 0.7s 0.2s cubic-bezier(0.3, 1.6, 0.5, 1) backwards;

    &::before {
      position: absolute;
      z-index: -1;
      inset: -24%;
      background: repeating-conic-gradient(rgb(255 255 255 / 70%) 0 10deg, transparent 0 22.5deg);
      mask: radial-gradient(closest-side, #000 50%, transparent);
      content: '';
      pointer-events: none;
      animation: sweep 2s var(--ease);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0.2) rotate(-25deg);
    }
  }
  @keyframes sweep {
    from {
      transform: rotate(-90deg);
    }
  }
</style>
