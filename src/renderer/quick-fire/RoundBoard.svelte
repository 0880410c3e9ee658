<!-- A round in play: the clock, the fact, the score, the typed number and the pad. -->
<script lang="ts">
  import { UNTIMED_ANSWERS } from '../../engine/quick-fire/limits';
  import Lozenge from '../art/Lozenge.svelte';
  import { holdTension } from '../board/tension.svelte';
  import Fitted from '../controls/Fitted.svelte';
  import NumberPad from '../controls/NumberPad.svelte';
  import { shortcutOf } from '../input/guards';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';
  import Dial from './Dial.svelte';
  import Marks from './Marks.svelte';
  import type { RoundController } from './round-controller.svelte';
  import RoundClock from './RoundClock.svelte';

  const { controller }: { controller: RoundController } = $props();
  const { round, typed, bellAt } = $derived(controller);
  const { fact, miss, marks, score, best, result } = $derived(round);
  /** The score's ring fills towards the best. With no best to reach, it has a lamp for each light in the row. */
  const target = $derived(bellAt === null ? null : best);
  const lamps = $derived(target ?? UNTIMED_ANSWERS);

  holdTension(
    () => app,
    () => (result ? null : bellAt === null ? 0 : 1),
  );
  $effect(() => controller.waitForBell());

  function onkeydown(event: KeyboardEvent): void {
    const key = app.isCovered ? null : shortcutOf(event);
    const isOnButton = event.target instanceof Element && event.target.closest('button') !== null;
    if (key && !(key === 'enter' && isOnButton) && controller.takeKey(key)) event.preventDefault();
  }
</script>

<svelte:document {onkeydown} />

<div class="board">
  <Marks {marks} />
  <div class="row stage">
    <div class="clock">
      {#if bellAt === null}
        {const left = $derived(UNTIMED_ANSWERS - marks.length)}
        <Dial figure={left} caption={t('quickFire.toGo')} lamps={UNTIMED_ANSWERS} lit={left} />
      {:else}
        <RoundClock {bellAt} ondue={() => result ?? controller.checkClock()} />
      {/if}
    </div>
    <section class="fact" aria-label={t('quickFire.question')}>
      <Lozenge />
      {#key result ?? fact}
        <h2>
          <Fitted largest={7}>
            {#if result}
              {t('room.timeUp')}
            {:else}
              {fact} <span class={miss ? 'answer' : 'asks'}>= {miss?.answer ?? '?'}</span>
            {/if}
          </Fitted>
        </h2>
      {/key}
    </section>
    <div class="score" role="group" aria-label={t('quickFire.score')}>
      <Dial
        figure={score}
        caption={target === null ? t('quickFire.right') : t('quickFire.best', { best: target })}
        {lamps}
        lit={score}
        pops
      />
    </div>
  </div>
  <!-- The role makes a screen reader pass digits on to the page. A real field would turn the shortcuts off. -->
  <div
    class={['plate', { selected: typed, wrong: miss && !typed }]}
    role="textbox"
    tabindex="0"
    aria-label={t('quickFire.yourAnswer')}
    data-default-focus
  >
    <Lozenge />
    {#if typed}{typed}{:else if miss}<s>{miss.typed}</s>{:else}<span class="caret"></span>{/if}
  </div>
  <p>{result ? '' : say(controller.instruction)}</p>
  <div class="pad">
    <NumberPad
      disabled={result !== null}
      onkey={(key) => controller.takeKey(key)}
      onenter={() => controller.takeKey('enter')}
    />
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    justify-items: center;
  }
  .stage {
    gap: 1rem;
    width: 100%;
  }
  .clock,
  .score {
    color: var(--sky);
    font-size: 3.6rem;
  }
  .score,
  .answer {
    color: var(--right);
  }
  .fact {
    --point: 3.2rem;
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 13rem;
    padding: 0.4rem 3rem;
    text-align: center;
    isolation: isolate;
  }
  h2 {
    display: flex;
    font-weight: 700;
    white-space: nowrap;
    animation: pop 0.2s var(--ease);
  }
  .asks {
    color: var(--accent);
  }
  .plate {
    --point: 1.9rem;
    position: relative;
    display: grid;
    place-items: center;
    width: 20rem;
    height: 6.4rem;
    font-size: 4.6rem;
    font-weight: 700;
    line-height: 1;
    isolation: isolate;

    /* The focus lights the plate's own edge. High-contrast mode shows the outline instead. */
    &:focus-visible {
      --edge: var(--sky);
      outline-color: transparent;
    }
    &:not(:focus) .caret {
      opacity: 0.25;
    }
  }
  s {
    text-decoration-thickness: 0.05em;
  }
  .caret {
    height: 3.6rem;
    border-left: 0.25rem solid var(--sky);
  }
  p {
    height: 2rem;
    font-size: 1.5rem;
    font-weight: 550;
  }
  .pad {
    width: 42rem;
  }
</style>
