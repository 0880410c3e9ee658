<!--
  Picks one of many options from a drop-down list. It is a native `select`, which brings the keyboard, touch and screen
  readers with it. `appearance: base-select` lets us draw both the button and the list.
-->
<script lang="ts" generics="Option extends string | number">
  import { say } from '../words/words.svelte';
  import type { ChoiceProps } from './choice-props';

  type Options = ChoiceProps<Option>['options'];
  interface Props extends Omit<ChoiceProps<Option>, 'options'> {
    options?: Options;
    /** Options under headings. Each group is a column of the list. */
    groups?: readonly { heading: string; options: Options }[];
  }
  let { label, hideLabel = false, options = [], groups = [], value = $bindable() }: Props = $props();
  const id = $props.id();

  /** The open list is part of the page, so its keys would also reach the screen. Esc would then close both. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const select = event.currentTarget;
    if (!select.matches(':open')) return;
    event.stopPropagation();
    // Chromium's own End can stop short of the last option, in a list that has groups.
    if (event.key !== 'End') return;
    event.preventDefault();
    select.options[select.options.length - 1]?.focus();
  }
</script>

{#snippet listed(options: Options)}
  {#each options as [option, name] (option)}
    <option value={option} translate={typeof name === 'string' ? 'no' : undefined}>{say(name)}</option>
  {/each}
{/snippet}

<div class="stack">
  <label class={hideLabel ? 'unseen' : 'eyebrow'} for={id}>{label}</label>
  <select {id} class={{ grouped: groups.length > 0 }} bind:value {onkeydown}>
    {@render listed(options)}
    {#each groups as group (group.heading)}
      <optgroup label={group.heading}>{@render listed(group.options)}</optgroup>
    {/each}
  </select>
</div>

<style>
  .stack {
    position: relative;
    gap: 0.4rem;
  }
  select,
  ::picker(select) {
    appearance: base-select;
  }
  select {
    display: block;
    align-content: center;
    width: 100%;
    min-width: 0;
    height: var(--select-height, 2.9rem);
    padding: 0 2.1rem 0 var(--select-indent, 0.9rem);
    overflow: hidden;
    border: var(--hairline) solid color-mix(in srgb, var(--accent) 65%, transparent);
    border-radius: var(--select-radius, 0.8rem);
    background: linear-gradient(var(--raised), var(--wall)) var(--raised);
    font-weight: 550;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;

    &:is(:hover, :open) {
      border-color: var(--text);
    }
  }
  /* The select is a block, so that a long name can end in an ellipsis. That leaves no place for its own arrow. */
  .stack::after {
    content: '';
    position: absolute;
    right: 1rem;
    bottom: calc(var(--select-height, 2.9rem) / 2 - 0.18rem);
    pointer-events: none;
    width: 0.6rem;
    height: 0.6rem;
    border: solid var(--accent);
    border-width: 0 0.17rem 0.17rem 0;
    rotate: 45deg;
  }
  select::picker-icon {
    display: none;
  }
  ::picker(select) {
    max-width: 66rem;
    margin-block: 0.35rem;
    padding: 0.4rem;
    border: var(--hairline) solid var(--accent);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    font-size: 1.1rem;
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
  }
  .grouped:open::picker(select) {
    display: flex;
    gap: 0.6rem;
    padding: 0.8rem;
  }
  optgroup {
    flex: auto;
    min-width: 8rem;
    color: var(--accent);
    font-weight: 650;
    line-height: 2.2rem;
  }
  option {
    min-height: 2.6rem;
    padding: 0.2rem 0.8rem;
    border-radius: 0.6rem;
    outline-offset: -0.18rem;
    color: var(--text);
    font-weight: 500;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;

    &:is(:hover, :focus-visible) {
      background: var(--raised);
    }
    &:checked {
      background: var(--light-fill) #fff;
      color: var(--ink);
      font-weight: 650;
    }
    &::checkmark {
      content: '';
      flex: none;
      order: 1;
      width: 0.5rem;
      height: 0.9rem;
      margin: -0.2rem 0.2rem 0 auto;
      border: solid;
      border-width: 0 0.17rem 0.17rem 0;
      rotate: 45deg;
    }
  }
</style>
