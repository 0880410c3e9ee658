<!--
  The moment between the shows: the prize from Millionaire is dealt out into ten cases. It stands in front of a second
  half until a case is chosen, so a player who comes back to the bill sees again what is at stake.
-->
<script lang="ts">
  import Briefcase from '@lucide/svelte/icons/briefcase';
  import { onMount, untrack } from 'svelte';
  import type { ShownGame } from '../../../contract/replies';
  import { present } from '../../../engine/result';
  import { message } from '../../../messages/message';
  import BigButton from '../../controls/BigButton.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { app } from '../../state/app.svelte';
  import { readerFor } from '../../state/read-aloud';
  import Maths from '../../words/Maths.svelte';
  import { say, t } from '../../words/words.svelte';
  import CurtainCall from './CurtainCall.svelte';
  import DealtCases from './DealtCases.svelte';
  import { billMoney, firstRecapOf } from './bill-story';

  const { game, ontake }: { game: ShownGame; ontake: () => void } = $props();
  const prize = $derived(game.bill?.prize ?? 0);
  const hasWon = $derived(prize > 0);
  const { story, isJackpot, headline: triumph } = $derived(firstRecapOf(game));
  const headline = $derived(isJackpot ? triumph : message(hasWon ? 'bill.soFar' : 'bill.notOver'));
  const amounts = $derived('tiles' in game.view ? game.view.tiles.map(({ amount }) => present(amount)) : []);
  const terms = $derived.by(() => {
    const top = billMoney(Math.max(...amounts));
    return hasWon
      ? message('bill.terms', { prize: billMoney(prize), top })
      : message('bill.smallTerms', { top });
  });
  const bankersLine = $derived(
    message(isJackpot ? 'bill.banker.top' : hasWon ? 'bill.banker.won' : 'bill.banker.nothing'),
  );
  const label = $derived(t(hasWon ? 'bill.take' : 'bill.meet'));

  untrack(() => readerFor(game)).readWhileShown(() => ({ lines: [headline, terms] }));

  onMount(() => {
    app.announce(headline, story, terms);
    if (hasWon) app.cue(isJackpot ? 'win' : 'right');
  });
</script>

<Frame title={t('bill.name')} subtitle={t('bill.halfTime')}>
  <section class={['hand-over', { quick: app.isQuick }]} aria-label={t('bill.halfTime')}>
    <CurtainCall
      farewell={{ from: 'banker', line: bankersLine }}
      outcome={isJackpot ? 'jackpot' : hasWon ? 'won' : 'nothing'}
    >
      <div class="won">
        <h2>{say(headline)}</h2>
        <p class={['prize', { money: hasWon }]}>
          <Fitted largest={hasWon ? 7 : 4}>
            {say(hasWon ? billMoney(prize) : message('bill.secondChance'))}
          </Fitted>
        </p>
        <p class="story"><Maths line={story} /></p>
      </div>
    </CurtainCall>
    <DealtCases {amounts} />
    <p class="terms">{say(terms)}</p>
    {#if game.audience === 'starter'}
      <BigButton {label} data-default-focus onclick={ontake}><Briefcase /></BigButton>
    {:else}
      <button class="button primary large" data-default-focus onclick={ontake}><Briefcase />{label}</button>
    {/if}
  </section>
</Frame>

<style>
  .hand-over {
    --beat: 0.09s;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
    justify-items: center;
  }
  .won,
  .terms {
    text-align: center;
  }
  .quick {
    --beat: 0s;
  }
  .won {
    animation: pop 0.5s var(--ease);
  }
  h2 {
    font-size: 2.4rem;
  }
  .prize {
    display: flex;
    height: 8.8rem;
    font-weight: 750;
  }
  .story {
    font-size: 1.4rem;
  }
  .terms {
    font-size: 1.5rem;
    font-weight: 550;
  }
</style>
