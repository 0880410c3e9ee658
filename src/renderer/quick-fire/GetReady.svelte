<!-- Three, two, one. Main starts the clock and gives the first fact only after it. Enter or a click skips it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { message } from '../../messages/message';
  import { holdTension } from '../board/tension.svelte';
  import { shortcutOf } from '../input/guards';
  import { app } from '../state/app.svelte';
  import { t } from '../words/words.svelte';
  import Dial from './Dial.svelte';

  const { onready }: { onready: () => void } = $props();
  const FROM = 3;
  const COUNT_MS = 900;
  let count = $state(FROM);

  app.announce(message('quickFire.getReady'), message('quickFire.typeTheAnswer'));
  holdTension(
    () => app,
    () => 0,
  );
  $effect(() => {
    if (count === 0) return untrack(() => void onready());
    untrack(() => app.cue('select'));
    const timer = setTimeout(() => count--, COUNT_MS);
    return () => clearTimeout(timer);
  });

  function skip({ target }: Event): void {
    if (target instanceof Element && target.closest('.ready')) count = 0;
  }
</script>

<svelte:document onclick={skip} onkeydown={(event) => shortcutOf(event) === 'enter' && skip(event)} />

<div class="ready">
  <h2 tabindex="-1" data-default-focus>{t('quickFire.getReady')}</h2>
  <div class="count"><Dial figure={Math.max(1, count)} lamps={FROM} lit={count} pops /></div>
  <p>{t('quickFire.typeTheAnswer')}</p>
</div>

<style>
  .ready {
    display: grid;
    gap: 2rem;
    place-content: center;
    justify-items: center;
  }
  h2 {
    outline: none;
    font-size: 3.6rem;
  }
  .count {
    color: var(--sky);
    font-size: 7rem;
  }
  p {
    font-size: 1.5rem;
    font-weight: 550;
  }
</style>
