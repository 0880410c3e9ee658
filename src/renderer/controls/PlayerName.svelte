<!-- A player's name with their badge beside it. Every screen that names a player does so through this. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BadgeId } from '../../engine/records/badges';
  import PlayerBadge from '../art/PlayerBadge.svelte';

  /** `children` takes the place of `name` where the name is part of a sentence. */
  const { badge, name, children }: { badge: BadgeId; name?: string; children?: Snippet } = $props();
</script>

<span class="player-name">
  <PlayerBadge {badge} />{#if children}{@render children()}{:else}<bdi translate="no">{name}</bdi>{/if}
</span>

<style>
  .player-name {
    display: inline-flex;
    gap: 0.45em;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    vertical-align: middle;
  }
</style>
