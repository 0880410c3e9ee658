<!-- The names of a class in which each pupil plays, with the switch that says what a tap means. -->
<script lang="ts">
  import { message } from '../../../messages/message';
  import { focusDefault } from '../../input/focus';
  import { responseName } from '../teams/words';
  import { say, t } from '../../words/words.svelte';
  import { awaitedByHand } from './by-hand';
  import type { ConsoleController } from './controller.svelte';
  import { keyFor, passToHost } from './keys';
  import { QUIZ_SIDES } from './marking.svelte';
  import { entryInCell, type NamedCell } from './named-cell';
  import NameGrid from './NameGrid.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { marking } = $derived(controller);
  const { sides, letters } = $derived(marking);
  /** Among seats with phones, those that wait for the host stand out. */
  const byHand = $derived(
    controller.hosted.door?.seats.some(({ phone }) => phone === 'here')
      ? awaitedByHand(controller.hosted)
      : [],
  );
  const cells = $derived(
    marking.listed.map((seat): NamedCell => {
      const entry = marking.entryOf(seat);
      const tone = byHand.includes(seat.id) ? 'by-hand' : undefined;
      return { id: seat.id, name: seat.name, tone, ...(entry && entryInCell(entry, seat.isRight)) };
    }),
  );
  let grid = $state<{ focus: () => void }>();

  $effect(() => {
    const current = marking;
    current.focusGrid = () => grid?.focus();
    return () => (current.focusGrid = null);
  });

  function onkey(event: KeyboardEvent, isEmpty: boolean): void {
    if (event.key === 'Escape') focusDefault();
    else if (isEmpty && (event.key === ' ' || event.key === '.')) passToHost(controller, event);
  }

  /** A click leaves the focus where it was, so that Space still takes the next step. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
</script>

<div class="marking" inert={!sides}>
  <NameGrid bind:this={grid} label={t('marking.pupils')} {cells} ontap={(id) => controller.tap(id)} {onkey}>
    <div class="row pens" role="group" aria-label={t('marking.tapThose')} data-repeats>
      <span class="muted" aria-hidden="true">{t('marking.tapThose')}</span>
      {#each sides ?? QUIZ_SIDES as side (side)}
        <button
          class={['button', { primary: marking.tapped === side && !marking.letter }]}
          aria-pressed={marking.tapped === side && !marking.letter}
          aria-keyshortcuts={keyFor(side)}
          title={t('marking.keyTip', { does: message(`marking.side.${side}`), key: keyFor(side) })}
          {onmousedown}
          onclick={() => controller.enter(side)}
        >
          {t(`marking.side.${side}`)}
        </button>
      {/each}
      {#each letters as letter (letter)}
        {const name = $derived(
          letter === 'none' ? responseName(letter) : message('marking.wrote', { letter }),
        )}
        <button
          class={['button round', { primary: marking.letter === letter }]}
          aria-label={say(name)}
          aria-pressed={marking.letter === letter}
          aria-keyshortcuts={keyFor(letter)}
          title={t('marking.keyTip', { does: name, key: keyFor(letter) })}
          {onmousedown}
          onclick={() => controller.enter(letter)}
        >
          {letter === 'none' ? t('number.none') : letter}
        </button>
      {/each}
    </div>
  </NameGrid>
</div>

<style>
  .marking {
    display: flex;
    flex: 1;
    min-height: 0;
    container-type: inline-size;

    &[inert] {
      opacity: 0.45;
    }
  }
  .pens {
    gap: 0.3rem;
  }
  .muted {
    margin-right: 0.3rem;
    white-space: nowrap;
  }
  .button:not(.round) {
    padding: 0 0.8em;
  }
  @container (width < 50rem) {
    .pens {
      gap: 0.2rem;
      font-size: 1rem;
    }
    .muted {
      display: none;
    }
    .round {
      min-width: 2.45rem;
    }
  }
</style>
