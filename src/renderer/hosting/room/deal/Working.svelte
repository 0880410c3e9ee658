<!-- The expected value, worked out for a room: the amounts added up, the division, and a chance as a fraction. -->
<script lang="ts">
  import type { LessonView } from '../../../../engine/hosting/deal-lesson';
  import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
  import { amountIn, percent } from '../../../../messages/figures';
  import { numeral } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import { expectedValue } from '../../../shows/deal/board/words';
  import { say, t } from '../../../words/words.svelte';
  import { amountsLeft, chanceAloud, chanceIn, nearestNames } from './lesson-words';

  const { scene, nearest }: { scene: CasesScene; nearest: LessonView['nearest'] } = $props();
  const { unit } = $derived(scene);
  const worked = $derived(scene.odds?.worked ?? null);
  const amounts = $derived(amountsLeft(scene));
  const chance = $derived(worked && chanceIn(scene, worked.mean));
  const estimates = $derived(new Set(nearest.map(({ estimate }) => estimate)));
</script>

<section class="panel" aria-label={t('odds.title')}>
  <h2><span class="number">1</span>{t('working.add')}</h2>
  <p class="sum" translate="no">
    <Fitted largest={4}>
      {#each amounts as amount, index (index)}
        <span class="term">
          <span class={{ above: chance && amount > chance.bar }}>
            {t('working.amount', { amount: amount / 100 })}
          </span>
          {index < amounts.length - 1 ? '+' : '='}
        </span>
        <wbr />
      {/each}
      <strong>{worked ? say(amountIn(unit, worked.sum)) : '?'}</strong>
    </Fitted>
  </p>
  <h2><span class="number">2</span>{t('working.divide', { count: amounts.length })}</h2>
  <p class="division" translate="no">
    <Fitted largest={4}>
      <strong>{say(expectedValue(unit, amounts.length, worked?.sum ?? null))}</strong>
    </Fitted>
  </p>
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
                {t('entry.entered', { team: nearestNames(seats), entry: numeral(estimate) })}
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
    gap: 0.2rem;
    min-height: 0;
    padding: 0.9rem 1.6rem;
    animation: pop 0.25s var(--ease);
  }
  h2 {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    color: var(--muted);
    font-size: 1.5rem;
  }
  .number {
    width: 2rem;
    border-radius: 50%;
    background: var(--veil-strong);
    color: var(--text);
    line-height: 2rem;
    text-align: center;
  }
  .sum,
  .division {
    display: flex;
    text-align: center;
  }
  .sum {
    flex: 2.3;
  }
  .division {
    flex: 1;
    color: var(--sky);
  }
  .term,
  .sum strong,
  .division strong {
    white-space: nowrap;
  }
  .above,
  .counted {
    color: var(--right);
  }
  .above {
    text-decoration: underline 0.06em;
    text-underline-offset: 0.14em;
  }
  .findings {
    display: flex;
    gap: 0.8rem;
    height: 6.2rem;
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
