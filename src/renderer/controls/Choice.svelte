<!-- One of a few, as real radio buttons drawn side by side. -->
<script lang="ts" generics="Value extends string | number | boolean">
  interface Props {
    label: string;
    /** The label still reaches screen readers. */
    hideLabel?: boolean;
    options: readonly (readonly [value: Value, name: string])[];
    value: Value;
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
        {text}
      </label>
    {/each}
  </div>
</fieldset>
