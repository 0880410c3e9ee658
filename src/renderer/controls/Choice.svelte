<!-- One of a few, as real radio buttons drawn side by side. -->
<script lang="ts" generics="Option extends string | number | boolean">
  import type { Value } from '../../messages/message';
  import { say } from '../words/words.svelte';

  interface Props {
    label: string;
    /** The label still reaches screen readers. */
    hideLabel?: boolean;
    options: readonly (readonly [value: Option, name: Value])[];
    value: Option;
  }
  let { label, hideLabel = false, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLabel ? 'unseen' : 'eyebrow'}>{label}</legend>
  <div class="segments">
    {#each options as [option, text] (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        {say(text)}
      </label>
    {/each}
  </div>
</fieldset>
