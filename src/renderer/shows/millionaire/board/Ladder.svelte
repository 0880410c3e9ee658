<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Redo from '@lucide/svelte/icons/redo';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Shield from '@lucide/svelte/icons/shield';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Ladder } from '../../../../engine/millionaire/format';
  import type { Outcome } from '../../../../engine/millionaire/rules';
  import type { Unit } from '../../../../engine/prize';
  import { FULL_GAME } from '../../../../engine/questions/question';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { t } from '../../../words/words.svelte';
  import Lozenge from '../../../art/Lozenge.svelte';

  interface Props {
    ladder: Ladder;
    /** The unit of the prizes, or null in a game without prizes. */
    unit: Unit | null;
    outcomes?: readonly Outcome[];
    /** The number of the current question. */
    at?: number;
    /** On a ladder too long to show whole, the rungs up to this one are shown, under the top prize. */
    upTo?: number;
    /** Draws whoever stands on a rung. It is given the rung's number. */
    climbers?: Snippet<[number]>;
  }
  const { ladder, unit, outcomes = [], at, upTo = 0, climbers }: Props = $props();
  const firstShown = $derived(Math.max(0, Math.min(ladder.length - FULL_GAME, upTo - FULL_GAME + 1)));
  const shown = $derived(
    [...ladder.entries()].filter(
      ([index]) => index === ladder.length - 1 || (index >= firstShown && index < firstShown + FULL_GAME - 1),
    ),
  );
</script>

<ol
  class={['panel', { short: ladder.length <= FULL_GAME / 2 }]}
  aria-label={t(unit ? 'ladder.prizes' : 'ladder.noPrizes')}
>
  {#each shown as [index, rung] (index)}
    {const { isSafetyNet, words, prize: amount } = $derived(rung)}
    {const outcome = $derived(outcomes[index])}
    {const isCurrent = $derived(index + 1 === at)}
    <li
      class={[outcome, { net: isSafetyNet, beyond: index > firstShown + FULL_GAME - 1 }]}
      aria-current={isCurrent ? 'step' : undefined}
    >
      {#if isCurrent}<span class={['marker', { leaping: outcomes[index - 1] === 'jumped' }]}>
          <Lozenge />
        </span>{/if}
      <span class="number">{index + 1}</span>
      <span class="marks">
        {#if outcome === 'right'}<Check />{:else if outcome === 'second-try'}<RotateCcw
          />{:else if outcome === 'jumped'}<Redo />{:else if outcome === 'wrong'}<X />{/if}
        {#if isSafetyNet}<Shield fill="currentColor" /><span class="unseen">
            {t('ladder.safetyNet')}
          </span>{/if}
        {@render climbers?.(index + 1)}
      </span>
      {#if !unit}<span class="verdict muted" aria-hidden="true">
          {outcome && t(`outcome.${outcome}`)}
        </span>{:else}<span class="prize">
          <PrizeName {unit} prize={{ amount, words }} largest={1.15} />
        </span>{/if}
      {#if outcome}<span class="unseen">{t(`outcome.${outcome}`)}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-direction: column-reverse;
    justify-content: center;
    padding: 0.7rem 0.5rem;
  }
  li {
    --point: 0.8rem;
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.45rem;
    align-items: center;
    max-height: 4rem;
    padding: 0 1.1rem 0 0.8rem;
    font-size: 1.15rem;
    isolation: isolate;
  }
  /* The light climbs from the rung below. After a jump it leaps out to the side on its way. */
  .marker {
    position: absolute;
    z-index: -1;
    inset: 0;
    animation: climb 0.35s var(--ease);
  }
  .leaping {
    animation: leap 0.55s ease-in-out;
  }
  @keyframes climb {
    from {
      transform: translateY(100%);
    }
  }
  @keyframes leap {
    from {
      transform: translateY(100%);
    }
    55% {
      transform: translate(-2rem, -70%) rotate(7deg);
    }
  }
  .right:not([aria-current]) {
    background: linear-gradient(90deg, transparent, color-mix(in srgb, var(--gold) 16%, transparent));
  }
  /* A short ladder has its rungs drawn, so that it still looks like one. */
  .short {
    gap: 0.6rem;

    li {
      font-size: 1.25rem;
    }
    li:not([aria-current]) {
      border: var(--hairline) solid var(--line);
      border-radius: 0.6rem;
    }
  }
  .beyond {
    border-bottom: 0.12rem dashed var(--line);
  }
  .number {
    flex: none;
    width: 1.4rem;
    color: var(--muted);
    text-align: right;
  }
  .marks {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    font-size: 0.95rem;
  }
  .prize:has(:global(.fitted)) {
    display: flex;
    flex: 2.4;
    align-self: stretch;
    text-align: right;
  }
  .right .prize {
    color: var(--gold);
  }
  :is(.wrong, .jumped) .prize {
    color: var(--muted);
  }
  :is(.right, .second-try) .marks {
    color: var(--right);
  }
  .wrong .marks {
    color: var(--wrong);
  }
  .jumped .prize {
    text-decoration: line-through;
  }
  .jumped .marks {
    color: var(--sky);
  }
  .net,
  li:last-child {
    font-weight: 750;
  }
  .net:not([aria-current]) {
    border-radius: 0.6rem;
    background: var(--veil);
  }
  li[aria-current] {
    --fill: var(--gold-fill);
    --edge: var(--gold-light);
    font-weight: 750;

    :is(.number, .marks, .prize, .verdict) {
      color: var(--ink);
    }
  }
  li.wrong[aria-current] {
    --fill: var(--wrong-fill);
    --edge: var(--wrong);

    :is(.number, .marks, .prize, .verdict) {
      color: var(--text);
    }
  }
</style>
