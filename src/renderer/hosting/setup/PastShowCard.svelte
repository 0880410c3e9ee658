<!-- One past show, in its show's colours. It stands tall when there are few enough to have the room. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { PastShow } from '../../../contract/reports';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { dateAndTimeAt } from '../../../messages/figures';
  import { listOf, message } from '../../../messages/message';
  import Cup from '../../art/Cup.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';

  const { show, isTall, ondelete }: { show: PastShow; isTall: boolean; ondelete: () => void } = $props();
  const { id, way, className, title, place, startedAt, winners, prize } = $derived(show);
  const name = $derived(className ? message('past.pair', { first: className, second: title }) : title);
  const date = $derived(dateAndTimeAt(startedAt));
</script>

<li class={['panel', { isTall }]} data-show={SHOW_OF_MODE[way]}>
  <span class="cup" style:--paint={winners?.count ? 'var(--gold)' : 'var(--accent)'}>
    <Cup share={winners?.count ? 1 : 0} />
  </span>
  <div class="words">
    <h2><bdi translate="no" title={say(name)}>{say(name)}</bdi></h2>
    <p class="muted when">{t('past.pair', { first: message(`way.${way}.name`), second: date })}</p>
    <p class="outcome">
      {#if !winners}
        {t(`${SHOW_OF_MODE[way]}.place`, { place })}
      {:else if winners.names.length > 0}
        {const names = $derived(say(listOf(winners.names)))}
        <span class="unseen">{t('host.winners')}</span><bdi translate="no" title={names}>{names}</bdi>
      {:else if winners.count > 0}
        <span>{t('past.tie', { count: winners.count })}</span>
      {/if}
      {#if prize}<bdi class="money" translate="no" title={say(prize)}>{say(prize)}</bdi>{/if}
    </p>
  </div>
  <div class="row">
    <button
      class={['button', { primary: isTall }]}
      onclick={() => (winners ? app.enter({ name: 'report', gameId: id }) : app.showHosted(id))}
    >
      {t(winners ? 'host.report' : 'action.resume')}
    </button>
    <button
      class="button round quiet"
      aria-label={t('host.deleteNamed', { show: name, date })}
      onclick={ondelete}
    >
      <Trash />
    </button>
  </div>
</li>

<style>
  li {
    --cup-size: 3.6rem;
    position: relative;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    min-width: 0;
    padding: 0.5rem 0.5rem 0.5rem 0.9rem;
    background: linear-gradient(100deg, var(--wall), var(--panel));
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h2 {
    display: flex;
    font-size: 1.25rem;
  }
  .when {
    font-size: 0.97rem;
  }
  .outcome {
    display: flex;
    gap: 0 0.7rem;
    font-weight: 600;
  }
  .row {
    flex: none;
    gap: 0.2rem;
  }
  .isTall {
    --cup-size: 11rem;
    flex: 0 1 44rem;
    flex-direction: column;
    gap: 1.2rem;
    justify-content: center;
    padding: 1rem 1.4rem;
    background:
      radial-gradient(16rem 13rem at 50% 28%, color-mix(in srgb, var(--glow) 60%, transparent), transparent),
      linear-gradient(var(--wall), var(--panel));
    text-align: center;

    .words {
      flex: none;
      width: 100%;
    }
    h2 {
      justify-content: center;
      font-size: 1.9rem;
    }
    .when {
      font-size: 1.1rem;
    }
    .outcome {
      flex-direction: column;
      align-items: center;
      min-height: 5rem;
      margin-top: 0.9rem;
      font-size: 1.5rem;

      bdi {
        max-width: 100%;
      }
    }
    .money {
      font-size: 2.2rem;
    }
  }
</style>
