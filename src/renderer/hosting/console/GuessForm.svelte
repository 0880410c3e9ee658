<!-- The field in which the host types each tied seat's number, one seat after another. -->
<script lang="ts">
  import type { SeatLabel } from '../../../engine/hosting/seat';
  import Select from '../../controls/Select.svelte';
  import Badge from '../teams/Badge.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { enterGuess, takeGuess } from './guess';
  import { passToHost } from './keys';

  interface Props {
    controller: ConsoleController;
    seat: SeatLabel;
    /** Whether the form leads a panel. Otherwise it is a part of the bar. */
    isLarge?: boolean;
  }
  const { controller, seat, isLarge }: Props = $props();
  const options = $derived(controller.roll.map(({ position, name }) => [position, name] as const));
  /** A clicker sends these keys too. They are the host's only while nothing is typed. */
  const WHEN_EMPTY = [' ', 'Enter', '.', 'ArrowLeft', 'ArrowRight', 'Escape'];

  function onkeydown(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    if (isComposing) return;
    if (key === 'ArrowUp' || key === 'ArrowDown' || (controller.guess === '' && WHEN_EMPTY.includes(key)))
      return passToHost(controller, event);
    if (key === 'Escape') controller.guess = '';
    if (key !== ' ' && key !== 'Enter') return;
    event.preventDefault();
    // The field is emptied at once, because a quick host types the next number before main has replied.
    const guess = takeGuess(controller);
    if (guess) void controller.enqueue(() => enterGuess(controller, guess));
  }
</script>

<div class={['row', { isLarge }]}>
  <Badge {seat} />
  <span>
    <Select
      label={t('guess.whose')}
      hideLabel
      {options}
      bind:value={() => seat.position, (position) => controller.chooseTeam(position)}
    />
  </span>
  <input
    {@attach (input: HTMLInputElement) => input.focus()}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    maxlength="20"
    aria-label={t('guess.of', { name: seat.name })}
    placeholder={t('guess.hint')}
    data-default-focus
    bind:value={controller.guess}
    {onkeydown}
  />
</div>

<style>
  .row {
    flex: none;
    gap: 0.4rem;
  }
  span {
    width: 12rem;
  }
  input[type='text'] {
    width: 7.5rem;
  }
  .isLarge {
    --badge: 4rem;
    --select-height: 4.8rem;
    gap: 0.8rem;
    margin-bottom: 0.8rem;
    font-size: 1.7rem;

    span {
      flex: 1;
      min-width: 0;
    }
    input[type='text'] {
      width: 10.5rem;
      height: 4.8rem;
      font-size: inherit;
    }
  }
</style>
