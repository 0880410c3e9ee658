<!-- The choices that seldom change from one show to the next. `unusual.ts` sums up those that are in force. -->
<script lang="ts">
  import Palette from '@lucide/svelte/icons/palette';
  import { COUNTDOWNS, STANDINGS_TIMES } from '../../../engine/hosting/limits';
  import { LIFELINES, type Lifeline } from '../../../engine/millionaire/moves';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import MoneyPicker from '../../pickers/MoneyPicker.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import ListPicker from './ListPicker.svelte';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const { way, countdown, standings, missDrops, lifelinesOff, look, hasPhones, breaksTiesBySpeed } = $derived(
    planning.plan,
  );

  function setLifeline(lifeline: Lifeline, isOn: boolean): void {
    const others = lifelinesOff.filter((each) => each !== lifeline);
    planning.change({ lifelinesOff: isOn ? others : [...others, lifeline] });
  }
</script>

{#if way !== 'deal'}
  <section class="panel stack" aria-label={t('setUp.rules')}>
    <ListPicker {planning} kind="ladder" />
    <Choice
      label={t('host.countdown')}
      options={COUNTDOWNS.map(
        (seconds) =>
          [seconds, seconds ? message('host.seconds', { seconds }) : message('host.noCountdown')] as const,
      )}
      bind:value={() => countdown, (countdown) => planning.change({ countdown })}
    />
    {#if way === 'everyone'}
      <Choice
        label={t('setUp.standings')}
        options={STANDINGS_TIMES.map((each) => [each, message(`setUp.standings.${each}`)] as const)}
        bind:value={() => standings, (standings) => planning.change({ standings })}
      />
      <Toggle
        label={t('host.missDrops')}
        bind:checked={() => missDrops, (missDrops) => planning.change({ missDrops })}
      />
      {#if hasPhones}
        <Toggle
          label={t('setUp.speed')}
          bind:checked={
            () => breaksTiesBySpeed, (breaksTiesBySpeed) => planning.change({ breaksTiesBySpeed })
          }
        />
      {/if}
    {:else}
      <fieldset>
        <legend class="eyebrow">{t('lifelines.title')}</legend>
        <div class="lifelines">
          {#each LIFELINES as lifeline (lifeline)}
            <Toggle
              label={t(`move.${lifeline}`)}
              bind:checked={() => !lifelinesOff.includes(lifeline), (isOn) => setLifeline(lifeline, isOn)}
            />
          {/each}
        </div>
      </fieldset>
    {/if}
  </section>
{/if}
<section class={['panel stack', { wide: way === 'deal' }]} aria-label={t('setUp.appearance')}>
  {#if way !== 'deal'}
    <MoneyPicker />
  {/if}
  <div class="stack look">
    <p class="eyebrow">{t('look.title')}</p>
    {#if look.title}<bdi translate="no">{look.title}</bdi>{/if}
    <p class="muted">{t('setUp.lookAbout')}</p>
    <button class="button" onclick={() => (app.dialog = { name: 'host-look' })}>
      <Palette />{t('setUp.changeLook')}
    </button>
  </div>
</section>

<style>
  section {
    --segment-padding: 0.5em;
    gap: 1rem;
    padding: 1rem 1.4rem;
  }
  .wide {
    grid-column: 1 / -1;
    justify-content: center;
    text-align: center;

    .look {
      align-items: center;
    }
  }
  .lifelines {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;

    :global(label) {
      padding: 0.4rem 0.5rem 0.4rem 1rem;
      border-radius: var(--radius);
      background: var(--veil);
    }
  }
  .look {
    gap: 0.5rem;
    align-items: start;
  }
  bdi {
    font-size: 1.3rem;
    font-weight: 600;
  }
</style>
