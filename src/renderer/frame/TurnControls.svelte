<!-- The buttons and keys that move through the turns of a review, around a sentence about the current turn. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Message } from '../../messages/message';
  import { shortcutOf } from '../input/guards';
  import { say, t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';

  let { turn = $bindable(), last, text }: { turn: number; last: number; text: Message } = $props();
  const go = (to: number): void => void (turn = Math.max(0, Math.min(last, to)));

  $effect(() => app.announce(text));

  function onkeydown(event: KeyboardEvent): void {
    const key = app.dialog ? null : shortcutOf(event);
    const targets: Record<string, number> = { arrowleft: turn - 1, arrowright: turn + 1, home: 0, end: last };
    if (key) go(targets[key] ?? turn);
  }
</script>

<svelte:document {onkeydown} />

<div class="row turns" data-repeats>
  <button
    class="button round"
    aria-label={t('review.previous')}
    aria-disabled={turn === 0}
    onclick={() => go(turn - 1)}
  >
    <ChevronLeft />
  </button>
  <p><span class="muted">{t('review.position', { step: turn, last })}</span> {say(text)}</p>
  <button
    class="button round primary"
    aria-label={t('review.next')}
    aria-disabled={turn === last}
    data-default-focus
    onclick={() => go(turn + 1)}
  >
    <ChevronRight />
  </button>
</div>

<style>
  .turns {
    height: 3.2rem;
  }
  p {
    display: grid;
    flex: 1;
    font-size: 1.25rem;
    font-weight: 550;
    line-height: 1.2;
    text-align: center;
  }
  span {
    font-size: 1rem;
    font-weight: 400;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
</style>
