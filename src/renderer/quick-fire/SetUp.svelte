<!-- Chooses the facts for a round, and whether it has a clock. It shows the personal best for that choice. -->
<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal';
  import Play from '@lucide/svelte/icons/play';
  import Zap from '@lucide/svelte/icons/zap';
  import { untrack } from 'svelte';
  import type { FactChoice } from '../../engine/quick-fire/facts';
  import { TABLE_OPERATIONS, UNTIMED_ANSWERS } from '../../engine/quick-fire/limits';
  import { message } from '../../messages/message';
  import Lozenge from '../art/Lozenge.svelte';
  import Choice from '../controls/Choice.svelte';
  import { app } from '../state/app.svelte';
  import { t } from '../words/words.svelte';
  import FactList from './FactList.svelte';
  import TableRow from './TableRow.svelte';

  interface Props {
    needsWork: string[];
    choice: FactChoice;
    isTimed: boolean;
    onstart: () => void;
  }
  let { needsWork, choice = $bindable(), isTimed = $bindable(), onstart }: Props = $props();

  /** The ticks are kept while the player looks at what needs work. */
  let tables = untrack((): FactChoice =>
    choice.from === 'tables' ? choice : { from: 'tables', multiply: [], divide: [] },
  );
  function chooseFrom(from: FactChoice['from']): void {
    if (choice.from === 'tables') tables = choice;
    choice = from === 'tables' ? tables : { from };
  }

  const hasFacts = $derived(
    choice.from === 'needs' ? needsWork.length > 0 : choice.multiply.length + choice.divide.length > 0,
  );
  let best: number | null = $state(null);
  $effect(() => {
    void app.accept(window.api.call('quickFireBest', choice)).then((reply) => (best = reply?.best ?? null));
  });
</script>

<div class="set-up">
  <div class="row banner">
    <Lozenge />
    <span class="bolt"><Zap fill="currentColor" strokeWidth={1} /></span>
    <h2>{isTimed ? t('quickFire.invite') : t('quickFire.inviteUntimed', { count: UNTIMED_ANSWERS })}</h2>
  </div>
  <section class="panel stack" aria-label={t('quickFire.facts')}>
    <div class="row spread">
      <Choice
        label={t('quickFire.facts')}
        hideLabel
        options={[
          ['tables', message('quickFire.tables')],
          ['needs', message('progress.needsWork')],
        ]}
        bind:value={() => choice.from, chooseFrom}
      />
      <Choice
        label={t('quickFire.clock')}
        hideLabel
        options={[
          [true, message('quickFire.oneMinute')],
          [false, message('quickFire.noClock')],
        ]}
        bind:value={isTimed}
      />
    </div>
    <div class="stack facts">
      {#if choice.from === 'tables'}
        {const chosen = $derived(choice)}
        {#each TABLE_OPERATIONS as operation (operation)}
          <TableRow
            {operation}
            ticked={chosen[operation]}
            onchange={(ticked) => (choice = { ...chosen, [operation]: ticked })}
          />
        {/each}
      {:else}
        <div class="stack needs">
          <FactList facts={needsWork} ifNone={t('quickFire.nothingWeak')} />
          {#if hasFacts}<p class="muted">{t('quickFire.aboutNeeds')}</p>{/if}
        </div>
      {/if}
    </div>
  </section>
  <div class="row spread">
    <p class="row best" role="status">
      {#if !hasFacts}
        {t('quickFire.chooseTables')}
      {:else if !isTimed}
        {t('quickFire.aboutNoClock')}
      {:else}
        <Medal />{best === null ? t('quickFire.noBestYet') : t('quickFire.yourBest', { best })}
      {/if}
    </p>
    <button class="button primary large" data-default-focus disabled={!hasFacts} onclick={onstart}>
      <Play />{t('action.start')}
    </button>
  </div>
</div>

<style>
  .set-up {
    display: grid;
    grid-template-columns: minmax(0, 66rem);
    place-content: space-evenly center;
  }
  .banner {
    --point: 2.6rem;
    position: relative;
    gap: 1.2rem;
    justify-content: center;
    height: 8.5rem;
    padding: 0 3.5rem;
    isolation: isolate;
  }
  .bolt {
    display: flex;
    color: var(--sky);
    font-size: 3.8rem;
  }
  h2 {
    font-size: 2.5rem;
    line-height: 1.15;
  }
  .panel {
    padding: 1.3rem 1.5rem 1.5rem;
  }
  .facts {
    justify-content: center;
    height: 13.4rem;
  }
  .needs {
    align-items: center;
    text-align: center;
  }
  .best {
    font-size: 1.45rem;
    font-weight: 550;
  }
  .primary {
    min-width: 14rem;
  }
</style>
