<!-- The expected value, worked out for a room: the division, the amounts as tiles, and a chance as a fraction. -->
<script lang="ts">
  import type { LessonView } from '../../../../engine/hosting/deal-lesson';
  import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
  import { roughly } from '../../../../engine/money';
  import { amountIn, percent } from '../../../../messages/figures';
  import Fitted from '../../../controls/Fitted.svelte';
  import { expectedValue } from '../../../shows/deal/board/words';
  import { say, t } from '../../../words/words.svelte';
  import AmountTiles from './AmountTiles.svelte';
  import { amountsLeft, chanceAloud, chanceIn, estimateName, nearestNames } from './lesson-words';

  const { scene, nearest }: { scene: CasesScene; nearest: LessonView['nearest'] } = $props();
  const { unit } = $derived(scene);
  const worked = $derived(scene.odds?.worked ?? null);
  const amounts = $derived(amountsLeft(scene));
  const chance = $derived(worked && chanceIn(scene, worked.mean));
  const estimates = $derived(new Set(nearest.map(({ estimate }) => estimate)));
  const mean = $derived(worked && roughly(worked.mean));
  const isRough = $derived(mean !== null && mean * amounts.length !== worked?.sum);
  const addition = $derived(
    amounts.map((amount) => t('working.amount', { amount: amount / 100 })).join(' + '),
  );
</script>

{#snippet term(look: string, label: string, figure: string | null, largest: number)}
  <p class={['term', look, { unknown: figure === null }]}>
    <span class="label"><Fitted largest={1.4}>{label}</Fitted></span>
    <strong translate="no"><Fitted {largest}>{figure ?? ''}</Fitted></strong>
  </p>
{/snippet}

<section class="panel" aria-label={t('odds.title')}>
  <p class="unseen">{t('working.add')}</p>
  <p class="unseen" translate="no">{addition} = {worked ? say(amountIn(unit, worked.sum)) : '?'}</p>
  <p class="unseen" translate="no">{say(expectedValue(unit, amounts.length, worked?.sum ?? null))}</p>
  <div class="division" aria-hidden="true">
    {@render term('total', t('working.total'), worked ? say(amountIn(unit, worked.sum)) : null, 2.6)}
    <span class="sign">÷</span>
    {@render term('count', t('working.cases'), String(amounts.length), 2.6)}
    <span class="sign">{isRough ? '≈' : '='}</span>
    {@render term('mean', t('odds.expected'), mean === null ? null : say(amountIn(unit, mean)), 4.8)}
  </div>
  <AmountTiles {amounts} {unit} bar={chance?.bar ?? null} />
  {#if worked && chance}
    <div class="findings">
      <p class="finding">
        <Fitted largest={1.5}>
          {say(chance.caption)}{#if worked.offerShare !== null}
            <small class="muted">{t('odds.offerShare', { share: percent(worked.offerShare) })}</small>
          {/if}
        </Fitted>
        <span class="unseen">{say(chanceAloud(chance))}</span>
        <strong class="row chance" aria-hidden="true">
          {#each chance.fractions as [top, bottom], index (index)}
            {#if index > 0}={/if}
            <span class="fraction">
              <span class={{ counted: index === 0 }}>{top}</span><span>{bottom}</span>
            </span>
          {/each}
          {chance.isExact ? '=' : '≈'}
          {say(chance.percent)}
        </strong>
      </p>
      {#if nearest.length > 0}
        <p class="finding nearest">
          <Fitted largest={2.2}>
            <small>{t('estimate.nearest', { count: nearest.length })}</small>
            {#each estimates as estimate (estimate)}
              {const seats = $derived(nearest.filter((seat) => seat.estimate === estimate))}
              <strong translate="no">
                {t('entry.entered', { team: nearestNames(seats), entry: estimateName(estimate) })}
              </strong>
            {/each}
          </Fitted>
        </p>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    min-height: 0;
    padding: 0.9rem 1.6rem;
    animation: pop 0.25s var(--ease);
  }
  .division {
    display: flex;
    flex: 0 0 min(8.6rem, 27%);
    gap: 0.8rem;
    align-items: center;
  }
  .sign {
    color: var(--muted);
    font-size: 3rem;
  }
  .term {
    display: grid;
    grid-template: 1.9rem minmax(0, 1fr) / minmax(0, 1fr);
    height: 78%;
    padding: 0.3rem 0.9rem;
    border: 0.15rem solid transparent;
    border-radius: var(--radius);
    background: var(--veil);
    text-align: center;
    white-space: nowrap;

    > * {
      display: flex;
    }
  }
  .total {
    flex: 2;
  }
  .count {
    flex: 1;
  }
  .mean {
    flex: 3;
    height: 100%;
    border-color: var(--sky);
    background: color-mix(in srgb, var(--sky) 12%, var(--night));
    color: var(--sky);
  }
  .unknown {
    border-color: currentColor;
    border-style: dashed;
  }
  .counted {
    color: var(--gold);
  }
  .findings {
    display: flex;
    gap: 0.8rem;
    flex: none;
    height: 6rem;
  }
  .finding {
    display: flex;
    flex: 3;
    gap: 1rem;
    padding: 0.2rem 1rem;
    border-radius: var(--radius);
    background: var(--veil);
  }
  small {
    display: block;
    font-size: 0.8em;
  }
  .chance {
    gap: 0.3em;
    font-size: 2.3rem;
    white-space: nowrap;
  }
  .fraction {
    display: grid;
    min-width: 1.2em;
    line-height: 1.15;
    text-align: center;

    :last-child {
      border-top: 0.08em solid;
    }
  }
  .nearest {
    flex: 2;
    background: var(--right-fill);
    text-align: center;

    small {
      font-size: 0.65em;
    }
    strong {
      display: block;
      overflow-wrap: anywhere;
    }
  }
</style>
