<!--
  A grid of names to tap, in alphabetical order. It fills its parent. The keyboard works through the field above it: the
  arrows or a name's first letters choose a name, and Enter taps it. So no letter is ever taken for one of the host's keys.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hand from '@lucide/svelte/icons/hand';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Play from '@lucide/svelte/icons/play';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import { say, t } from '../../words/words.svelte';
  import { FEW_NAMES, gridShape, indexAfter, indexOfName, nameInCell, type GridShape } from './name-grid';
  import type { NamedCell } from './named-cell';

  interface Props {
    label: string;
    cells: readonly NamedCell[];
    /** The one name that is chosen. Without this prop, any name that has a status counts as selected. */
    chosen?: string | null;
    /** Whether the names keep one size, and scroll. */
    scrolls?: boolean;
    /** Moves the names that have a status to the end, so that those still awaited come first. */
    putsEnteredLast?: boolean;
    ontap: (id: string) => void;
    /** Gets each key that the field has no use for. `isEmpty` says that nothing is typed. */
    onkey?: (event: KeyboardEvent, isEmpty: boolean) => void;
    /** Controls to draw beside the field. */
    children?: Snippet;
  }
  const { label, cells, chosen, scrolls = false, putsEnteredLast, ontap, onkey, children }: Props = $props();
  const id = $props.id();
  const ICONS = {
    right: Check,
    wrong: X,
    taken: Handshake,
    passed: Play,
    here: Smartphone,
    away: WifiOff,
    'by-hand': Hand,
  };
  /** The least size of anything to tap, by WCAG, with room for the gap between cells. */
  const LEAST_TARGET_PX = 25;
  const IN_DIALOG = { width: 11.5, height: 2.9 };
  const collator = new Intl.Collator(document.documentElement.lang || undefined, { numeric: true });

  let field = $state<HTMLInputElement>();
  let typed = $state('');
  let active = $state(0);
  let box = $state({ width: 0, height: 0 });

  const groupOf = ({ status }: NamedCell): number => Number(Boolean(putsEnteredLast && status));
  const sorted = $derived(
    cells.toSorted((a, b) => groupOf(a) - groupOf(b) || collator.compare(a.name, b.name)),
  );
  const count = $derived(cells.length);
  const shape = $derived.by(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [width, height] = [box.width / rem, box.height / rem];
    if (!scrolls) return gridShape(count, width, height, LEAST_TARGET_PX / rem);
    const columns = Math.max(1, Math.floor(width / IN_DIALOG.width));
    return { columns, width: width / columns, height: IN_DIALOG.height };
  });
  const isTight = $derived(shape.width < 9);
  const isLarge = $derived(shape.height > 5.5);
  const largest = $derived(isTight ? 0.95 : Math.max(1.05, shape.height * 0.36));
  const chosenIndex = $derived(sorted.findIndex((cell) => cell.id === chosen));

  $effect(() => {
    if (scrolls) document.getElementById(`${id}-${chosenIndex}`)?.scrollIntoView({ block: 'nearest' });
  });

  /** Gives the part of a cell that its padding and its mark leave for the name. */
  function roomForName(isMarked: boolean): GridShape {
    const taken = isTight ? 0.4 + Number(isMarked) : isLarge ? 6 : 2.6;
    return { ...shape, width: shape.width - taken };
  }

  export const focus = (): void => field?.focus();

  function activate(index: number): void {
    active = index;
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const next = indexAfter(event.key, active, count, shape.columns);
    if (next === undefined && event.key !== 'Enter') return onkey?.(event, typed === '');
    event.preventDefault();
    if (next !== undefined) return activate(next);
    const cell = sorted[active];
    if (!cell) return field?.select();
    typed = '';
    ontap(cell.id);
  }
</script>

<div class="names">
  <div class={['row tools', { few: !scrolls && count < FEW_NAMES }]}>
    {@render children?.()}
    <input
      bind:this={field}
      bind:value={typed}
      type="text"
      dir="auto"
      role="combobox"
      autocomplete="off"
      maxlength="60"
      placeholder={t(onkey ? 'names.findWithKey' : 'names.find')}
      aria-label={t('names.find')}
      aria-expanded="true"
      aria-controls={id}
      aria-invalid={active < 0}
      aria-activedescendant={sorted[active] && `${id}-${active}`}
      oninput={({ currentTarget }) =>
        activate(
          indexOfName(
            sorted.map(({ name }) => name),
            currentTarget.value,
          ),
        )}
      {onkeydown}
    />
  </div>
  <div
    {id}
    class={['grid', { scrolls, isTight, isLarge }]}
    role="listbox"
    tabindex="-1"
    aria-label={label}
    aria-multiselectable={chosen === undefined}
    data-repeats
    style:--columns={shape.columns}
    style:--width="{shape.width}rem"
    style:--height="{shape.height}rem"
    bind:clientWidth={box.width}
    bind:clientHeight={box.height}
    onmousedown={(event) => event.preventDefault()}
  >
    {#each box.width > 0 ? sorted : [] as { id: cell, name, status, tag, tone }, index (cell)}
      {const shown = $derived(nameInCell(name, roomForName(Boolean(tag ?? tone))))}
      <button
        id="{id}-{index}"
        class={[tone, { active: index === active, chosen: cell === chosen }]}
        type="button"
        role="option"
        tabindex="-1"
        title={shown.text === name ? undefined : name}
        aria-label={status ? t('entry.entered', { team: name, entry: status }) : name}
        aria-selected={chosen === undefined ? Boolean(status) : cell === chosen}
        translate="no"
        onclick={() => ontap(cell)}
      >
        <Fitted {largest}>
          <span class={['name', { mayBreak: shown.mayBreak }]} dir="auto">{shown.text}</span>
        </Fitted>
        {#if tag ?? tone}
          <span class={['tag', { long: tag && say(tag).length > 2 }]}>
            {#if tag}{say(tag)}{/if}
            {#if tone && !(tag && isTight)}
              {const Icon = $derived(ICONS[tone])}
              <Icon strokeWidth={3} />
            {/if}
          </span>
        {/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .names {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    min-height: 0;
  }
  .tools {
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
  }
  input[type='text'] {
    flex: 1 1 8.5rem;
    width: 0;
    max-width: 16rem;
    height: 2.7rem;
    margin-left: auto;
    padding: 0 0.7rem;

    &[aria-invalid='true'] {
      color: var(--wrong);
    }
  }
  /* A few names need no search. The field is still the keyboard's way to them, so it appears when it has the focus. */
  .few {
    position: relative;
    justify-content: center;
    min-height: 2.7rem;

    input[type='text'] {
      flex: 0 0 12rem;
      margin-left: 0;
    }
    input[type='text']:not(:focus) {
      position: absolute;
      width: 1px;
      height: 1px;
      padding: 0;
      border: 0;
      clip-path: inset(50%);
    }
  }
  .grid {
    display: grid;
    grid-auto-rows: var(--height);
    grid-template-columns: repeat(var(--columns), minmax(0, var(--width)));
    place-content: safe center;
    contain: size;
  }
  .scrolls {
    align-content: start;
    scrollbar-gutter: stable;
  }
  /* The gap between cells is a clear border, so that a tap between two names still lands on one. */
  button {
    position: relative;
    display: flex;
    gap: 0.2rem;
    align-items: center;
    min-width: 0;
    padding: 0 0.55rem;
    border: 0.2rem solid transparent;
    border-radius: 0.7rem;
    background: var(--fill, linear-gradient(var(--raised), var(--raised))) padding-box;
    font-weight: 600;

    &:hover {
      filter: brightness(1.2);
    }
  }
  .right,
  .taken,
  .here {
    --fill: var(--right-fill);
  }
  .wrong,
  .away {
    --fill: var(--wrong-fill);
  }
  .passed {
    --fill: linear-gradient(var(--night), var(--night));
  }
  .by-hand {
    --fill: linear-gradient(var(--hovered), var(--hovered));
    border-color: var(--sky);
  }
  .chosen {
    border-color: var(--text);
    box-shadow: inset 0 0 0 0.12rem var(--night);
  }
  .names:has(input[type='text']:focus) .active {
    z-index: 1;
    outline: 0.2rem solid var(--sky);
    outline-offset: -0.2rem;
  }
  .name {
    display: block;
    line-height: 1.02;
  }
  .mayBreak {
    overflow-wrap: anywhere;
  }
  .tag {
    display: flex;
    gap: 0.1rem;
    align-items: center;
    font-size: max(1rem, var(--height) * 0.28);
    line-height: 1;
  }
  .isLarge button {
    gap: 0.8rem;
    padding: 0.6rem 1.4rem;
    border-width: 0.35rem;
    border-radius: 1.6rem;
  }
  .isTight {
    button {
      gap: 0.1rem;
      padding: 0 0.3rem;
      border-width: 0.13rem 0.17rem;
      border-radius: 0.55rem;
      font-weight: 500;
      text-align: start;
    }
    .tag {
      font-size: 0.85rem;
      font-weight: 700;
    }
    .long {
      position: absolute;
      top: 0;
      right: 0;
      padding: 0.05rem 0.1rem;
      border-radius: 0.3rem;
      background: var(--text);
      color: var(--ink);
      font-size: 0.7rem;
    }
  }
  @media (forced-colors: active) {
    .chosen {
      outline: 0.25rem dashed Highlight;
      outline-offset: -0.4rem;
    }
  }
</style>
