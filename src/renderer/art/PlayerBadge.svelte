<!-- A player's badge. It is `--badge-size` wide. A team in a hosted show has another kind: see `hosting/teams`. -->
<script lang="ts">
  import type { BadgeId } from '../../engine/records/badges';
  import { BADGE_PAINTS, badgeFile } from './badge-art';
  import { paint } from './paint';

  /** A locked badge is drawn as a silhouette. */
  const { badge, isLocked = false }: { badge: BadgeId; isLocked?: boolean } = $props();
</script>

<span class={{ locked: isLocked }} style:--paint={paint(BADGE_PAINTS[badge])} data-badge={badge}>
  <img src={badgeFile(badge)} alt="" draggable="false" />
</span>

<style>
  span {
    --size: var(--badge-size, 1.8em);
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: radial-gradient(
      circle at 50% 25%,
      color-mix(in srgb, var(--paint) 55%, #fff),
      var(--paint) 70%
    );
    box-shadow: inset 0 0 0 calc(var(--size) * 0.04) rgb(255 255 255 / 75%);
    forced-color-adjust: none;
  }
  img {
    width: 84%;
  }
  .locked {
    background: var(--raised);
    box-shadow: inset 0 0 0 calc(var(--size) * 0.03) var(--line);

    img {
      opacity: 0.6;
      filter: brightness(0);
    }
  }
</style>
