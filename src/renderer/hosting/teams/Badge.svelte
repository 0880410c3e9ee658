<!-- A seat's emblem, in its colour: a badge for those who cannot tell the colours apart, a photograph, or an initial. -->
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
  import { pictureUrl } from '../../../contract/media';
  import { SEAT_BADGES } from '../../../engine/hosting/limits';
  import type { SeatLabel } from '../../../engine/hosting/seat';
  import { colourOf } from './colour';

  /** A seat with no emblem, or whose photograph is missing, has the badge at its position. */
  const { seat }: { seat: Pick<SeatLabel, 'position'> & Partial<Pick<SeatLabel, 'emblem'>> } = $props();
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
  let missingFile: string | undefined = $state();
  const emblem = $derived(
    seat.emblem && !('picture' in seat.emblem && seat.emblem.picture.file === missingFile)
      ? seat.emblem
      : { badge: SEAT_BADGES[seat.position] ?? 'stars' },
  );
</script>

<span class="badge" style:background={colourOf(seat.position)} aria-hidden="true">
  {#if 'badge' in emblem}
    {const Icon = $derived(ICONS[emblem.badge])}
    <Icon strokeWidth={2.4} />
  {:else if 'initial' in emblem}
    <strong translate="no">{emblem.initial}</strong>
  {:else}
    {const { file } = $derived(emblem.picture)}
    <img src={pictureUrl({ file })} alt="" draggable="false" onerror={() => (missingFile = file)} />
  {/if}
</span>

<style>
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--badge, 2.2rem);
    height: var(--badge, 2.2rem);
    border-radius: 50%;
    color: var(--ink);
    font-size: calc(var(--badge, 2.2rem) * 0.52);
    forced-color-adjust: none;
  }
  /* The seat's colour stays as a ring. A tall photograph is cropped near its top, where a face usually is. */
  img {
    width: calc(var(--badge, 2.2rem) * 0.88);
    height: calc(var(--badge, 2.2rem) * 0.88);
    border-radius: 50%;
    object-fit: cover;
    object-position: 50% 25%;
  }
</style>
