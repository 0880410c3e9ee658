<!-- The field in which the host types each tied seat's number, one seat after another. -->
<script lang="ts">
  import type { SeatLabel } from '../../../engine/hosting/seat';
  import Fitted from '../../controls/Fitted.svelte';
  import Select from '../../controls/Select.svelte';
  import Badge from '../teams/Badge.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { enterGuess, takeGuess } from './guess';
  import { passToHost } from './keys';

  interface Props {
    controller: ConsoleController;
    seat: SeatLabel;
    /** Whether the form leads a panel, above a grid that chooses the seat. Otherwise it is a part of the bar. */
    isLarge?: boolean;
  }
  const { controller, seat, isLarge }: Props = $props();
  const id = $props.id();
  let field = $state<HTMLInputElement>();
  const options = $derived(controller.roll.map(({ position, name }) => [position, name] as const));
  /** A clicker sends these keys too. They are the host's only while nothing is typed. */
  const WHEN_EMPTY = [' ', 'Enter', '.', 'ArrowLeft', 'ArrowRight', 'Escape'];

  function save(): void {
    field?.focus();
    if (controller.guess === '') return;
    // The field is emptied at once, because a quick host types the next number before main has replied.
    const guess = takeGuess(controller);
    if (guess) void controller.enqueue(() => enterGuess(controller, guess));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    if (isComposing) return;
    if (key === 'ArrowUp' || key === 'ArrowDown' || (controller.guess === '' && WHEN_EMPTY.includes(key)))
      return passToHost(controller, event);
    if (key === 'Escape') controller.guess = '';
    if (key !== ' ' && key !== 'Enter') return;
    event.preventDefault();
    save();
  }
</script>

<div class={['row', { isLarge }]}>
  <Badge {seat} />
  {#if isLarge}
    <label for={id}><Fitted largest={1.8}>{t('guess.type', { name: seat.name })}</Fitted></label>
  {:else}
    <span>
      <Select
        label={t('guess.whose')}
        hideLabel
        {options}
        bind:value={() => seat.position, (position) => controller.chooseTeam(position)}
      />
    </span>
  {/if}
  <input
    {@attach (input: HTMLInputElement) => input.focus()}
    bind:this={field}
    {id}
    type="text"
    inputmode="numeric"
    autocomplete="off"
    maxlength="20"
    aria-label={isLarge ? undefined : t('guess.of', { name: seat.name })}
    placeholder={isLarge ? undefined : t('guess.hint')}
    data-default-focus
    bind:value={controller.guess}
    {onkeydown}
  />
  {#if isLarge}
    <button class="button" onclick={save}>
      {t('guess.save')}<kbd aria-hidden="true">{t('key.enter')}</kbd>
    </button>
  {/if}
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
  .row.isLarge {
    --badge: 4.4rem;
    display: grid;
    grid-template: 3.6rem 4rem / auto minmax(0, 1fr) auto;
    gap: 0.4rem 1rem;

    > :global(:first-child) {
      grid-row: 1 / 3;
    }
    label {
      display: flex;
      grid-column: 2 / 4;
      align-self: stretch;
      font-weight: 650;
      overflow-wrap: anywhere;
    }
    input[type='text'] {
      width: 100%;
      height: 100%;
      font-size: 2.2rem;
      font-weight: 700;
    }
    .button {
      height: 100%;
      font-size: 1.3rem;
    }
  }
</style>
