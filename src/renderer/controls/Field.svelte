<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Message } from '../../messages/message';
  import { say } from '../words/words.svelte';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** Why the last value was refused, if it was. Typing clears it. */
    problem: Message | null;
    isDefaultFocus?: boolean;
    /** Buttons to draw beside the field. */
    children?: Snippet;
  }
  let {
    label,
    value = $bindable(),
    placeholder,
    problem = $bindable(),
    isDefaultFocus,
    children,
  }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label class="eyebrow" for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="off"
      maxlength="2000"
      {placeholder}
      data-default-focus={isDefaultFocus || undefined}
      aria-invalid={problem !== null}
      aria-describedby={problem ? `${id}-problem` : undefined}
      bind:value
      oninput={() => (problem = null)}
    />
    {@render children?.()}
  </div>
  {#if problem}<p id="{id}-problem" class="problem" role="alert">{say(problem)}</p>{/if}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
</style>
