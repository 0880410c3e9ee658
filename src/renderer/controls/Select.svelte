<!-- Picks one of many options from a drop-down list. -->
<script lang="ts" generics="Option extends string | number">
  import { say } from '../words/words.svelte';
  import type { ChoiceProps } from './choice-props';

  let { label, hideLabel = false, options, value = $bindable() }: ChoiceProps<Option> = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label class={hideLabel ? 'unseen' : 'eyebrow'} for={id}>{label}</label>
  <select {id} bind:value>
    {#each options as [option, name] (option)}
      <option value={option} translate={typeof name === 'string' ? 'no' : undefined}>{say(name)}</option>
    {/each}
  </select>
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
</style>
