<!--
  The input for an order: a list of things beside numbered places. Choosing a thing puts it in the next place, and
  dragging puts it anywhere. The buttons keep their order in the page and are only drawn elsewhere, because moving an
  element would lose its focus and its drag.
-->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { isOrdering } from '../../../../../engine/questions/kinds/order';
  import type { Letter } from '../../../../../engine/questions/question';
  import { t } from '../../../../words/words.svelte';
  import { thingAloud } from '../spoken';
  import { arrangementOf, withChosen, withMoved, withoutLast } from './arrangement';
  import { Dragging } from './dragging.svelte';
  import type { InputProps } from './kind-ui';
  import { fitsAcross, hasLongChoices } from './long-choices';
  import OrderThing from './OrderThing.svelte';

  const { question, selected, locked, draft = '', isNarrow, ondraft }: InputProps<'order'> = $props();
  const { choices } = $derived(question);
  const past = $derived('answer' in question ? question : null);
  const reply = $derived(past && isOrdering(past.reply) ? past.reply : null);
  const isAcross = $derived(!isNarrow && fitsAcross(choices));
  const canMove = $derived(ondraft !== undefined && !past && !locked);

  const dragging = new Dragging(() => isAcross);
  const { held } = $derived(dragging);
  const arrangement = $derived(
    arrangementOf(question, past?.answer ?? [locked, selected].find(isOrdering) ?? draft),
  );
  const dropped = $derived(held && withMoved(arrangement, held.letter, Math.round(held.position)));
  const { letters, placed, fixed } = $derived(dropped ? arrangementOf(question, dropped) : arrangement);

  const textOf = (letter: Letter): string => choices.find((choice) => choice.letter === letter)?.text ?? '';

  function labelOf(letter: Letter, place: number): string {
    const values = { letter, choice: thingAloud(question, letter) };
    return place < placed
      ? t('order.thingAt', { ...values, place: place + 1 })
      : t('question.choice', values);
  }

  function drop(event: PointerEvent): void {
    if (dropped && event.isPrimary) ondraft?.(dropped);
    dragging.end(event);
  }

  function choose({ detail }: MouseEvent, letter: Letter): void {
    // A click whose `detail` is 0 came from the keyboard.
    if (detail === 0 || !dragging.hasDragged) ondraft?.(withChosen(arrangement, letter));
  }
</script>

{#if choices.length > 0}
  <div
    class={[
      'order',
      { across: isAcross, long: !isAcross, wordy: hasLongChoices(choices), pictured: question.picture },
    ]}
    style:--count={choices.length}
    data-repeats
  >
    <div class={['places', { idle: !ondraft && !past && placed === 0 }]} aria-hidden="true">
      {#each letters, place (place)}
        <span class={{ filled: place < placed, next: canMove && place === placed }}>
          <b>{place + 1}</b>
          {#if place === 0}{t('order.first')}{:else if place === letters.length - 1}{t('order.last')}{/if}
        </span>
      {/each}
    </div>
    {#if past}
      <ol class="things" aria-label={t('order.right')}>
        {#each letters as letter, place (letter)}
          {const putAt = $derived(reply?.indexOf(letter) ?? place)}
          <li class="thing" style:--place={place}>
            <OrderThing
              {letter}
              text={textOf(letter)}
              look={putAt === place ? 'right' : 'plain'}
              mark="right"
              wrongPlace={putAt === place ? undefined : putAt + 1}
              {isAcross}
            />
            {#if reply && putAt === place}<span class="unseen">{t('outcome.right')}</span>{/if}
          </li>
        {/each}
      </ol>
    {:else}
      <div class="things" role="group" aria-label={t('order.things')}>
        {#each choices as { letter, text } (letter)}
          {const place = $derived(letters.indexOf(letter))}
          {const isHeld = $derived(held?.letter === letter)}
          <button
            class={['thing', { held: isHeld }]}
            style:--place={isHeld ? held?.position : place}
            data-thing={letter}
            aria-label={labelOf(letter, place)}
            aria-pressed={place < placed}
            disabled={!canMove || place < fixed}
            onpointerdown={(event) => dragging.start(event, letter, place)}
            onpointermove={(event) => dragging.move(event, fixed, letters.length - 1)}
            onpointerup={drop}
            onlostpointercapture={(event) => dragging.end(event)}
            onclick={(event) => choose(event, letter)}
          >
            <OrderThing
              {letter}
              {text}
              look={isOrdering(locked) ? 'locked' : place < placed ? 'selected' : 'plain'}
              mark={isOrdering(locked) ? 'locked' : place < fixed ? 'fixed' : canMove ? 'movable' : null}
              {isAcross}
            />
          </button>
        {/each}
      </div>
      {#if ondraft}
        <button
          class="button undo"
          aria-label={t('order.undo')}
          aria-keyshortcuts="Backspace"
          title={t('order.undo')}
          disabled={!canMove || placed === fixed}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => ondraft(withoutLast(arrangement))}
        >
          <Undo />
        </button>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .order {
    --row: 3.9rem;
    display: grid;
    grid-template: 'places things undo' calc(var(--count) * var(--row)) / auto minmax(0, 1fr) auto;
  }
  .wordy {
    --row: 4.4rem;
  }
  .across {
    grid-template: 'places .' 2.1rem 'things undo' 8rem / minmax(0, 1fr) auto;

    &.pictured {
      grid-template-rows: 2.1rem 6.1rem;
    }
  }
  .places {
    display: grid;
    grid-area: places;
    grid-auto-rows: minmax(0, 1fr);
    margin-right: 0.3rem;
    color: var(--muted);
    font-size: 0.95rem;
    line-height: 1.15;

    span {
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
    }
  }
  /* Where nothing can be moved, numbers beside the unsorted things would look like the answer. */
  .idle {
    visibility: hidden;
  }
  .across .places {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    margin: 0 0 0.2rem;
    font-size: 1.2rem;

    span {
      flex-direction: row;
      gap: 0.4rem;
    }
  }
  b {
    display: grid;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: var(--hairline) dashed var(--accent);
    border-radius: 50%;
    font-size: 1.2rem;
  }
  .next b {
    border: 0.15rem solid var(--sky);
    color: var(--sky);
  }
  .filled b {
    border: var(--hairline) solid #fff;
    background: var(--light-fill);
    color: var(--ink);
  }
  .things {
    position: relative;
    grid-area: things;
  }
  .thing {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    width: 100%;
    height: calc(100% / var(--count));
    padding: 0.17rem 0.2rem;
    border-radius: 1rem;
    outline-offset: -0.1rem;
    transform: translateY(calc(var(--place) * 100%));
    transition: transform 0.22s var(--ease);
    touch-action: none;
  }
  .across .thing {
    width: calc(100% / var(--count));
    height: 100%;
    transform: translateX(calc(var(--place) * 100%));
  }
  button.thing {
    cursor: grab;
  }
  button.held {
    z-index: 1;
    cursor: grabbing;
    filter: drop-shadow(0 0 0.6rem var(--night));
    transition: none;
  }
  .undo {
    grid-area: undo;
    align-self: center;
    width: 3.6rem;
    height: 4.4rem;
    margin-left: 0.4rem;
    padding: 0;
    border-radius: var(--radius);
    font-size: 1.4rem;
  }
</style>
