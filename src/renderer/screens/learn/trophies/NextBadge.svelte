<!-- The player's stars, and a bar that leads to the next badge. A child who cannot read can count its empty places. -->
<script lang="ts">
  import { BADGE_STARS, BADGES } from '../../../../engine/records/badges';
  import BigStar from '../../../art/BigStar.svelte';
  import PlayerBadge from '../../../art/PlayerBadge.svelte';
  import { t } from '../../../words/words.svelte';

  const { stars }: { stars: number } = $props();
  const next = $derived(BADGES.find((badge) => BADGE_STARS[badge] > stars));
  const reached = $derived(Math.max(...Object.values(BADGE_STARS).filter((needed) => needed <= stars)));
</script>

<div class="row next">
  <BigStar count={stars || undefined} isEarned={stars > 0} />
  <span class="unseen">{t('learn.starCount', { count: stars })}</span>
  {#if next}
    <div class="way">
      <div class="bar">
        {#each { length: BADGE_STARS[next] - reached }, index (index)}
          <span class={{ earned: reached + index < stars }}></span>
        {/each}
      </div>
      <p>{t('badges.next', { count: BADGE_STARS[next] - stars })}</p>
    </div>
    <PlayerBadge badge={next} />
  {:else}
    <p>{t('badges.all')}</p>
  {/if}
</div>

<style>
  .next {
    --star-size: var(--next-size, 3.2rem);
    --badge-size: var(--next-size, 3.2rem);
    justify-content: center;
  }
  .way {
    display: grid;
    flex: 1;
    gap: 0.3rem;
  }
  .bar {
    display: flex;
    gap: 0.2rem;
    height: calc(var(--badge-size) * 0.27);

    span {
      flex: 1;
      border: var(--hairline) solid var(--accent);
      border-radius: 1rem;
      background: var(--night);
      forced-color-adjust: none;
    }
    .earned {
      border-color: var(--right);
      background: var(--right);
    }
  }
  p {
    line-height: 1.1;
    text-align: center;
  }
</style>
