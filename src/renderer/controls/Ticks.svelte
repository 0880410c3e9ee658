<!-- Any of a few, as real checkboxes drawn side by side. -->
<script lang="ts" generics="Option extends string | number">
  import type { Value } from '../../messages/message';
  import { say } from '../words/words.svelte';

  interface Props {
    label: string;
    options: readonly (readonly [value: Option, name: Value])[];
    values: Option[];
  }
  let { label, options, values = $bindable() }: Props = $props();

  function toggle(toggled: Option): void {
    values = options
      .map(([value]) => value)
      .filter((value) => values.includes(value) !== (value === toggled));
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div class="segments apart">
    {#each options as [value, name] (value)}
      <label>
        <input type="checkbox" checked={values.includes(value)} onchange={() => toggle(value)} />{say(name)}
      </label>
    {/each}
  </div>
</fieldset>
