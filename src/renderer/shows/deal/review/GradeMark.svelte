<!-- A choice's grade, as an icon and words. It never shows a cross, because a gamble is not a wrong answer. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { DealReview } from '../../../../engine/deal/advisor/review';
  import { say } from '../../../words/words.svelte';
  import { gradeName, kindOf } from './verdict';

  interface Props {
    round: DealReview['rounds'][number];
    /** Draws dark words on a band of the grade's colour. */
    isFilled?: boolean;
  }
  const { round, isFilled = false }: Props = $props();
  const ICONS = { best: Check, gamble: Dices, early: Hourglass };
  const kind = $derived(kindOf(round));
  const Icon = $derived(ICONS[kind]);
</script>

<span class={['row', kind, { filled: isFilled }]}><Icon />{say(gradeName(round))}</span>

<style>
  span {
    gap: 0.35em;
    color: var(--tone);
    white-space: nowrap;
  }
  .best {
    --tone: var(--right);
  }
  .gamble {
    --tone: var(--paint-violet);
  }
  .early {
    --tone: var(--sky);
  }
  .filled {
    justify-content: center;
    height: 2.5rem;
    background: var(--tone);
    color: var(--ink);
    font-size: 1.25rem;
    font-weight: 650;
  }
</style>
