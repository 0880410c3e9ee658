<!-- Takes the place of the team cards where individuals play: how many have answered, and then how the room voted. -->
<script lang="ts">
  import type { Tally } from '../../../../engine/hosting/view';
  import { t } from '../../../words/words.svelte';
  import Lights from './Lights.svelte';
  import VoteBars from './VoteBars.svelte';
  import type { VoteBar } from './votes';

  const { tally, bars }: { tally: Tally; bars: readonly VoteBar[] } = $props();
  const { asked, responded, right, isBeingMarked } = $derived(tally);
  /** While the host marks, the count is of those tapped so far, which would tell the room nothing true. */
  const lit = $derived(right ?? (isBeingMarked ? 0 : responded));
</script>

<div class="strip row">
  {#if bars.length > 0}
    <VoteBars {bars} />
  {:else if asked > 0}
    <Lights count={asked} {lit} isJudged={right !== null} />
    {#if right === null}
      <p>{lit > 0 ? t('room.answered', { count: lit, asked }) : t('room.playing', { count: asked })}</p>
    {/if}
  {/if}
</div>

<style>
  .strip {
    flex: 1;
    gap: 1.2rem;
    justify-content: center;
    min-width: 0;
    height: 3.8rem;
  }
  p {
    font-size: 1.5rem;
    font-weight: 650;
    line-height: 1.1;
  }
</style>
