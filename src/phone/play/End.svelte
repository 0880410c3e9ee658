<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import PartyPopper from '@lucide/svelte/icons/party-popper';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { SeatedView } from '../../contract/phones';
  import { arrive } from '../parts/arrive';
  import Badge from '../parts/Badge.svelte';
  import { t } from '../words/words.svelte';
  import Medal from './Medal.svelte';
  import Standing from './Standing.svelte';

  const { view, hasHostLeft }: { view: SeatedView; hasHostLeft: boolean } = $props();
  const PODIUM_PLACES = 3;
  const ENDINGS = {
    first: { icon: Trophy, tone: 'gold', title: 'end.first' },
    podium: { icon: Award, tone: 'gold', title: 'end.podium' },
    other: { icon: PartyPopper, tone: 'plain', title: 'link.left' },
  } as const;
  /** A place is cheered only if something was won with it. */
  const { icon, tone, title } = $derived.by(() => {
    if (!view.prize || !view.place || view.place.number > PODIUM_PLACES) return ENDINGS.other;
    return view.place.number === 1 ? ENDINGS.first : ENDINGS.podium;
  });
</script>

<div class="halves">
  <div class="stack">
    {#key title}
      <Medal {icon} {tone} />
      <h1 {@attach arrive}>{t(title)}</h1>
    {/key}
  </div>
  <div class="stack">
    <p class="plate"><Badge seat={view.seat} /><bdi translate="no">{view.seat.name}</bdi></p>
    <Standing {view} />
    {#if hasHostLeft}<p class="muted">{t('link.leftHint')}</p>{/if}
  </div>
</div>

<style>
  .halves {
    --rows: auto auto;
    --medal: 8.5rem;
    --badge: 2.4rem;
    align-content: center;
    row-gap: 1.5rem;
    padding-bottom: 6vh;
  }
  .stack {
    gap: 1.1rem;
  }
  h1 {
    font-size: 2.3rem;
  }
  .plate {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.6rem 1.8rem 0.6rem 1.4rem;
    font-size: 1.5rem;
    font-weight: 800;
  }
</style>
