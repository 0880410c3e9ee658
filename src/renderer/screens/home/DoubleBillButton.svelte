<!-- The way in to the double bill: a ticket between the two shows' cards, in the colours of both. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { money } from '../../../messages/figures';
  import Disc from '../../art/Disc.svelte';
  import { HOME_PICTURES } from '../../art/home-pictures';
  import { app } from '../../state/app.svelte';
  import { playDoubleBill } from '../../state/games.svelte';
  import { say, t } from '../../words/words.svelte';

  const half = $derived(app.lobby.bill.open?.bill?.half);
  const { best } = $derived(app.lobby.totals.bill);
</script>

<button aria-describedby="bill-about bill-best" onclick={playDoubleBill}>
  <span class="top">
    <Disc picture={HOME_PICTURES.doubleBill} />
    <strong>{t('bill.name')}</strong>
    <span id="bill-about" aria-hidden="true">
      {#if half}<b>{t('action.resume')}</b><br />{t('bill.place', { half })}{:else}{t('bill.about')}{/if}
    </span>
  </span>
  <span class="stub">
    <span class="play"><Play fill="currentColor" /></span>
    <span id="bill-best" class="money" aria-hidden="true">
      {#if best > 0}<span class="unseen">{t('label.best')}</span> {say(money('millionaire', best))}{/if}
    </span>
  </span>
</button>

<style>
  button {
    display: grid;
    flex: none;
    grid-template: auto auto / minmax(0, 1fr);
    align-self: center;
    width: 8.4rem;
    border-radius: 1.1rem;
    font-size: 1rem;
    line-height: 1.15;
    transition: transform 0.15s var(--ease);

    &:hover {
      transform: translateY(-0.3rem);
    }
  }
  .top,
  .stub {
    display: grid;
    justify-items: center;
    border: var(--hairline) solid #b86fc4;
    border-radius: 1.1rem;
    background: linear-gradient(90deg, #3329b3, #70208c, #a3163a);
  }
  .top {
    --art-size: 5.4rem;
    gap: 0.7rem;
    padding: 1.2rem 0.4rem 1.1rem;
    border-bottom: 0;
  }
  .stub {
    gap: 0.3rem;
    padding: 0.9rem 0 0.6rem;
    border-top: 0.2rem dotted var(--text);
    white-space: nowrap;
  }
  strong {
    font-size: 1.4rem;
    font-weight: 750;
    line-height: 1.05;
  }
  .play {
    display: grid;
    place-items: center;
    width: 3.2rem;
    height: 3.2rem;
    border-radius: 50%;
    background: var(--light-fill);
    color: var(--ink);
    font-size: 1.2rem;
  }
</style>
