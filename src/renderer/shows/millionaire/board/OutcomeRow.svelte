<!-- A row with one mark for each question, which shows its outcome. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Redo from '@lucide/svelte/icons/redo';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import type { MillionaireView } from '../../../../engine/millionaire/view';
  import { message } from '../../../../messages/message';
  import { t } from '../../../words/words.svelte';

  /** Under the choices, numbers could be taken for more choices, so there `isBlank` leaves them out. */
  const { view, isBlank = false }: { view: MillionaireView; isBlank?: boolean } = $props();
  const ICONS = { right: Check, 'second-try': RotateCcw, wrong: X, jumped: Redo, withdrew: DoorOpen };
</script>

<ol class={['row', { gentle: view.rungsWon !== undefined || !view.hasPrizes }]} aria-label={t('climb.title')}>
  {#each view.ladder, index (index)}
    {const outcome = $derived(view.past[index]?.outcome)}
    <li class={outcome}>
      {#if outcome}
        {const Icon = $derived(ICONS[outcome])}
        <Icon strokeWidth={3} /><span class="unseen">
          {t('outcome.numbered', { number: index + 1, outcome: message(`outcome.${outcome}`) })}
        </span>
      {:else}
        <span class={{ unseen: isBlank }}>{index + 1}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.45rem;
    justify-content: center;
  }
  /* A miss costs nothing in the Starter show or in Practice, so it is not red. */
  .gentle {
    --wrong: var(--line);
    --wrong-fill: var(--panel);
  }
  li {
    display: grid;
    place-items: center;
    width: 2.7rem;
    height: 2.7rem;
    border: var(--hairline) solid var(--line);
    border-radius: 50%;
    background: var(--panel);
    color: var(--muted);
  }
  .right,
  .wrong {
    border-color: var(--right);
    background: var(--right-fill);
    color: var(--text);
  }
  .wrong {
    border-color: var(--wrong);
    background: var(--wrong-fill);
  }
  .second-try {
    border-color: var(--right);
    color: var(--right);
  }
  .jumped,
  .withdrew {
    border-color: var(--sky);
    color: var(--sky);
  }
</style>
