<!-- A seat's emblem, in its colour. Phones are not served photographs, so a seat that has one gets its initial. -->
<script lang="ts">
  import Anchor from '@lucide/svelte/icons/anchor';
  import Cake from '@lucide/svelte/icons/cake';
  import Crown from '@lucide/svelte/icons/crown';
  import Flame from '@lucide/svelte/icons/flame';
  import Gem from '@lucide/svelte/icons/gem';
  import Gift from '@lucide/svelte/icons/gift';
  import Glasses from '@lucide/svelte/icons/glasses';
  import Heart from '@lucide/svelte/icons/heart';
  import Leaf from '@lucide/svelte/icons/leaf';
  import Moon from '@lucide/svelte/icons/moon';
  import Music from '@lucide/svelte/icons/music';
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import Rocket from '@lucide/svelte/icons/rocket';
  import Star from '@lucide/svelte/icons/star';
  import Sun from '@lucide/svelte/icons/sun';
  import Wine from '@lucide/svelte/icons/wine';
  import type { SeatedView } from '../../contract/phones';

  const { seat }: { seat: SeatedView['seat'] } = $props();
  const ICONS = {
    rockets: Rocket,
    stars: Star,
    leaves: Leaf,
    moons: Moon,
    flames: Flame,
    gems: Gem,
    anchors: Anchor,
    crowns: Crown,
    heart: Heart,
    music: Music,
    cake: Cake,
    glass: Wine,
    gift: Gift,
    sun: Sun,
    paw: PawPrint,
    glasses: Glasses,
  };
  const TEAM_COLOURS = 8;
  const { emblem, name, position } = $derived(seat);
  const Icon = $derived('badge' in emblem ? ICONS[emblem.badge] : null);
</script>

<span style:background="var(--team-{(position % TEAM_COLOURS) + 1})" aria-hidden="true" translate="no">
  {#if Icon}<Icon strokeWidth={2.4} />{:else}{'initial' in emblem ? emblem.initial : [...name][0]}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--badge);
    height: var(--badge);
    border-radius: 50%;
    color: var(--ink);
    font-size: calc(var(--badge) * 0.52);
    font-weight: 800;
    line-height: 1;
    forced-color-adjust: none;
  }
</style>
