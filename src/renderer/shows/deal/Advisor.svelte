<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { DealView } from '../../../engine/deal/view';
  import { present } from '../../../engine/result';
  import { message, type Message } from '../../../messages/message';
  import type { LiveBoard } from '../../board/live-board.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import { adviceReason, DECISION_KEYS, roughCash } from './board/words';
  import TemperamentChoice from './TemperamentChoice.svelte';

  const { gameId, board }: { gameId: string; board: LiveBoard<DealView> } = $props();
  const hasAsked = $derived(!board.allows('advisor'));
  const temperament = $derived(app.lobby.player.remembered.temperament);
  let advice: { verdict: Message; reason: Message; threshold: Message } | null = $state.raw(null);

  $effect(() => {
    if (!hasAsked) return undefined;
    let isLatest = true;
    advice = null;
    void app.accept(window.api.call('advice', { gameId, temperament })).then((reply) => {
      if (!reply || !isLatest) return;
      advice = {
        verdict: message(reply.verdict === 'deal' ? 'advisor.deal' : 'advisor.noDeal'),
        reason: adviceReason(reply.offer, reply.threshold, present(board.view.odds).mean),
        threshold: message(`temperament.${temperament}.advice`, { threshold: roughCash(reply.threshold) }),
      };
      app.announce(message('advisor.says', advice));
    });
    return () => (isLatest = false);
  });
</script>

<section class="panel stack" aria-label={t('advisor.title')}>
  <TemperamentChoice />
  <div class="stack words">
    {#if advice}
      <Fitted largest={1.25}>
        <strong>{say(advice.verdict)}</strong>
        {say(advice.reason)}
        <span class="muted threshold">{say(advice.threshold)}</span>
      </Fitted>
    {:else if hasAsked}
      <p class="muted">{t('advisor.working')}</p>
    {:else}
      <button
        class={['button', { primary: board.selected === 'advisor' }]}
        data-move="advisor"
        aria-keyshortcuts={DECISION_KEYS.advisor}
        disabled={board.playing !== null}
        onclick={() => board.play('advisor')}
      >
        <Lightbulb />{t('move.advisor')}<kbd aria-hidden="true">{DECISION_KEYS.advisor}</kbd>
      </button>
      <p class="muted note">{t('advisor.marksGame')}</p>
    {/if}
  </div>
</section>

<style>
  section {
    flex: none;
    width: 18.5rem;
    height: min(100%, 20rem);
    padding: 0.8rem;
    background: var(--panel);
    font-size: 0.97rem;
    --segment-padding: 0.5em;
  }
  .words {
    flex: 1;
    justify-content: center;
    padding: 0 0.2rem;
    font-size: 1.25rem;
    text-align: center;
  }
  strong {
    display: block;
    font-size: 2em;
  }
  .threshold {
    display: block;
    margin-top: 0.5em;
  }
  .note,
  .button {
    font-size: 1.05rem;
  }
</style>
