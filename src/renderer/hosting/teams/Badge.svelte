<!-- A team's badge: its colour, and an icon for those who cannot tell the colours apart. -->
<script lang="ts">
  import Anchor from '@lucide/svelte/icons/anchor';
  import Crown from '@lucide/svelte/icons/crown';
  import Flame from '@lucide/svelte/icons/flame';
  import Gem from '@lucide/svelte/icons/gem';
  import Leaf from '@lucide/svelte/icons/leaf';
  import Moon from '@lucide/svelte/icons/moon';
  import Rocket from '@lucide/svelte/icons/rocket';
  import Star from '@lucide/svelte/icons/star';
  import { TEAM_BADGES } from '../../../messages/teams';
  import { colourOf } from './colour';

  const { team }: { team: number } = $props();
  const ICONS = {
    rockets: Rocket,
    stars: Star,
    leaves: Leaf,
    moons: Moon,
    flames: Flame,
    gems: Gem,
    anchors: Anchor,
    crowns: Crown,
  };
  const Icon = $derived(ICONS[TEAM_BADGES[team] ?? 'stars']);
</script>

<span class="badge" style:background={colourOf(team)} aria-hidden="true"><Icon strokeWidth={2.4} /></span>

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
</style>
