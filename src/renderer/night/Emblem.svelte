<!-- A player's badge in a ring of their colour. Every new player has the same badge, so they get their initial instead. -->
<script lang="ts">
  import type { ShownTurn } from '../../contract/night';
  import { BADGES } from '../../engine/records/badges';
  import PlayerBadge from '../art/PlayerBadge.svelte';
  import { colourOf } from '../hosting/teams/colour';

  const { name, badge, position }: Pick<ShownTurn, 'name' | 'badge' | 'position'> = $props();
  const initial = $derived(new Intl.Segmenter().segment(name).containing(0)?.segment.toLocaleUpperCase());
</script>

<span class="emblem" style:--colour={colourOf(position)} aria-hidden="true" translate="no">
  {#if badge === BADGES[0]}{initial}{:else}<PlayerBadge {badge} />{/if}
</span>

<style>
  .emblem {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--badge-size);
    height: var(--badge-size);
    border-radius: 50%;
    outline: calc(var(--badge-size) * 0.06) solid color-mix(in srgb, var(--colour) 70%, #fff);
    outline-offset: -1px;
    background: var(--colour);
    color: var(--ink);
    font-size: calc(var(--badge-size) * 0.56);
    font-weight: 750;
    line-height: 1;
  }
</style>
