<!-- Between turns: what has just happened, who is next, and tonight's table. One press starts the next turn. -->
<script lang="ts">
  import Bed from '@lucide/svelte/icons/bed';
  import Flag from '@lucide/svelte/icons/flag';
  import Later from '@lucide/svelte/icons/list-end';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import type { ShownNight, ShownTurn, TurnChange } from '../../contract/night';
  import type { CurrentQuestion } from '../../engine/millionaire/view';
  import { message } from '../../messages/message';
  import BigButton from '../controls/BigButton.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Fitted from '../controls/Fitted.svelte';
  import Frame from '../frame/Frame.svelte';
  import { app } from '../state/app.svelte';
  import { playTurn } from '../state/games.svelte';
  import Marked from '../words/Marked.svelte';
  import { say, t } from '../words/words.svelte';
  import { showNight } from './actions';
  import BadgeNews from './BadgeNews.svelte';
  import Desk from './Desk.svelte';
  import FingerTurn from './FingerTurn.svelte';
  import Table from './Table.svelte';
  import { levelName } from './tiles';
  import { badgeNewsOf, headingOf, newsOf } from './words';

  const { night, next }: { night: ShownNight; next: ShownTurn } = $props();
  const playerId = $derived(next.id);
  const isFinger = $derived(night.phase === 'finger');
  const news = $derived(newsOf(night, next));
  const badgeNews = $derived(next.isMidGame ? null : badgeNewsOf(night));
  const call = $derived(message(isFinger ? 'night.fingerCall' : 'night.call', { name: next.name }));
  const isAnyoneWaiting = $derived(
    night.turns.some((turn) => turn !== next && !turn.isSittingOut && !(isFinger ? turn.finger : turn.place)),
  );
  const label = $derived(t(next.isMidGame ? 'action.resume' : 'night.ready'));
  let question: CurrentQuestion | null = $state.raw(null);

  onMount(() => app.announce(news, ...(badgeNews ? [badgeNews.words] : []), call));

  async function begin(): Promise<void> {
    if (isFinger) question = await app.accept(window.api.call('askFinger', { playerId }));
    else await playTurn(playerId);
  }

  const change = (change: TurnChange): Promise<void> =>
    showNight(window.api.call('changeTurn', { playerId, change }));
</script>

<Frame {...headingOf(night)} hidesPlayer>
  {#snippet tools()}
    {#if !question}
      <button class="button quiet" onclick={() => (app.dialog = { name: 'end-night' })}>
        <Flag />{t('night.end')}
      </button>
    {/if}
  {/snippet}
  {#if question}
    <FingerTurn {question} player={next} />
  {:else}
    <div class="handover">
      <div class="top">
        <p class="news"><Fitted largest={2.5}><Marked message={news} /></Fitted></p>
        {#if badgeNews}<BadgeNews {...badgeNews} />{/if}
      </div>
      <section class="next" aria-label={t('night.upNext')}>
        <div class="spotlight">
          <div class="desk">
            <Desk position={next.position} isLit>
              <bdi translate="no">{next.name}</bdi>
              {#snippet foot()}{#if night.plan.show !== 'deal'}{say(levelName(next.level))}{/if}{/snippet}
            </Desk>
          </div>
        </div>
        <h2><Marked message={call} /></h2>
        <div class="go">
          <BigButton {label} data-default-focus onclick={begin}><Play fill="currentColor" /></BigButton>
        </div>
        <div class="row others">
          {#if isAnyoneWaiting}
            <button class="button quiet" onclick={() => change('go-last')}>
              <Later />{t('night.goLast')}
            </button>
          {/if}
          {#if isAnyoneWaiting || isFinger}
            <button class="button quiet" onclick={() => change('sit-out')}><Bed />{t('night.sitOut')}</button>
          {/if}
        </div>
      </section>
      <Table {night} />
    </div>
  {/if}
</Frame>

{#if app.dialog?.name === 'end-night'}
  <Dialog title={t('night.endTitle')} onclose={app.closeDialog}>
    <p>{t('night.endWarning')}</p>
    <div class="row">
      <button class="button primary" data-default-focus onclick={app.closeDialog}>
        {t('night.keepPlaying')}
      </button>
      <button class="button danger" onclick={() => showNight(window.api.call('endNight'))}>
        {t('night.end')}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .handover {
    display: grid;
    grid-template: 5rem minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    gap: 0.4rem 1.5rem;
  }
  .top {
    display: flex;
    grid-column: 1 / -1;
    gap: 1rem;
  }
  .news {
    display: flex;
    flex: 1;
    font-weight: 650;
    text-align: center;
    animation: pop 0.4s var(--ease);
  }
  .next {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto 2.7rem / minmax(0, 1fr);
    gap: 0.7rem;
    justify-items: center;
  }
  .spotlight {
    display: grid;
    place-content: end center;
    width: 100%;
    background: radial-gradient(closest-side, color-mix(in srgb, var(--glow) 55%, transparent), transparent);
    container-type: size;
  }
  .desk {
    width: 68cqh;
    animation: rise 0.4s var(--ease);
  }
  h2 {
    max-width: 100%;
    font-size: 1.6rem;
    text-align: center;
  }
  /* The margin balances the pointing hand, so that the button itself stands under the desk. */
  .go {
    margin-right: 4rem;
  }
</style>
