<!-- The end of a round: the score, the personal best, what became quick and what to work on. -->
<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Medal from '@lucide/svelte/icons/medal';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Zap from '@lucide/svelte/icons/zap';
  import { onMount } from 'svelte';
  import type { RoundResult, ShownRound } from '../../contract/quick-fire';
  import { message } from '../../messages/message';
  import Confetti from '../art/Confetti.svelte';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';
  import Dial from './Dial.svelte';
  import FactList from './FactList.svelte';

  interface Props {
    round: ShownRound;
    result: RoundResult;
    onagain: () => void;
    onchange: () => void;
  }
  const { round, result, onagain, onchange }: Props = $props();
  const { score, best, marks, leftMs } = $derived(round);
  const isTimed = $derived(leftMs !== null);
  /** A first score is a best too, but only beating one is celebrated. */
  const hasBeatenBest = $derived(result.isNewBest && best !== null);

  const headline = $derived(
    message(hasBeatenBest ? 'quickFire.newBest' : `quickFire.ending.${result.ending}`),
  );
  const tally = $derived(message('progress.tally', { right: score, asked: marks.length }));
  const standing = $derived.by(() => {
    if (result.ending === 'stopped') return message(isTimed ? 'quickFire.noBest.stopped' : 'quickFire.saved');
    if (!isTimed) return message('quickFire.saved');
    if (!result.counts) return message('quickFire.noBest.misses');
    if (best === null) return message('quickFire.firstBest');
    if (score === best) return message('quickFire.equalsBest');
    return message(result.isNewBest ? 'quickFire.oldBest' : 'quickFire.yourBest', { best });
  });

  onMount(() => {
    app.announce(headline, tally, standing);
    if (hasBeatenBest) app.cue('win');
    else if (result.counts || (result.ending === 'done' && score > 0)) app.cue('right');
  });
</script>

<section class="end" aria-label={t('result.title')}>
  <div class="row top">
    {#if score > 0}<div class="score">
        <Dial figure={score} caption={t('quickFire.right')} lamps={marks.length} lit={score} pops />
      </div>{/if}
    <div class="stack">
      <!-- The focus starts here, and not on Play again, so that an Enter meant for the last fact starts no clock. -->
      <h2 tabindex="-1" data-default-focus>{say(headline)}</h2>
      {#if score > 0}<p class="tally">{say(tally)}</p>{/if}
      <p class={['row', { gained: result.isNewBest }]}>
        {#if result.counts}<Medal />{/if}{say(standing)}
      </p>
      {#if isTimed && !result.counts && best !== null}
        <p class="row muted"><Medal />{t('quickFire.yourBest', { best })}</p>
      {/if}
    </div>
  </div>
  <div class="lists">
    {#if isTimed}
      <section class="panel stack quick" aria-labelledby="now-quick">
        <h3 id="now-quick" class="row eyebrow"><Zap fill="currentColor" />{t('quickFire.nowQuick')}</h3>
        <FactList facts={result.nowQuick} ifNone={t('quickFire.noneQuick')} />
      </section>
    {/if}
    {#if marks.length > 0}
      <section class="panel stack" aria-labelledby="to-work-on">
        <h3 id="to-work-on" class="row eyebrow"><Dumbbell />{t('quickFire.toWorkOn')}</h3>
        <FactList facts={result.missed} ifNone={t('quickFire.noneMissed')} />
      </section>
    {/if}
  </div>
  <div class="row">
    <button class="button primary large" onclick={onagain}><RotateCcw />{t('result.playAgain')}</button>
    <button class="button large" onclick={onchange}><Sliders />{t('quickFire.change')}</button>
    <button class="button large" onclick={() => app.go({ name: 'progress' })}>
      <Grid />{t('progress.title')}
    </button>
  </div>
</section>
{#if hasBeatenBest && !app.isStill}<Confetti />{/if}

<style>
  /* The result lies over the confetti, so that nothing covers its words. */
  .end {
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    justify-items: center;
  }
  .top {
    gap: 3rem;
    max-width: 62rem;
    animation: pop 0.5s var(--ease);

    .stack {
      gap: 0.5rem;
      font-size: 1.45rem;
    }
  }
  .score {
    color: var(--right);
    font-size: 5.6rem;
  }
  h2 {
    outline: none;
    font-size: 3.6rem;
    line-height: 1.1;
  }
  .tally {
    font-size: 2rem;
    font-weight: 550;
  }
  .gained,
  .quick h3 {
    color: var(--right);
  }
  .lists {
    display: flex;
    gap: 1rem;
    justify-content: center;
    width: 100%;
  }
  .panel {
    flex: 0 1 33rem;
    gap: 0.7rem;
    padding: 1.1rem 1.4rem;
    animation: rise 0.4s 0.2s var(--ease) backwards;
  }
  h3 {
    font-size: 1.1rem;
  }
</style>
