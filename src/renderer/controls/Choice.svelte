<!-- Picks one of a few options. They are native radio buttons, drawn side by side. -->
<script lang="ts" generics="Option extends string | number | boolean">
  import { say } from '../words/words.svelte';
  import type { ChoiceProps } from './choice-props';

  let { label, hideLabel = false, options, value = $bindable() }: ChoiceProps<Option> = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLabel ? 'unseen' : 'eyebrow'}>{label}</legend>
  <div class="segments">
    {#each options as [option, text] (option)}
      <label translate={typeof text === 'string' ? 'no' : undefined}>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        {say(text)}
      </label>
    {/each}
  </div>
</fieldset>
