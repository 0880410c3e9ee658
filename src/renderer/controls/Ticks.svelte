<!-- Any of a few, as real checkboxes drawn side by side. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, name: string])[];
    values: Value[];
  }
  let { label, options, values = $bindable() }: Props = $props();

  function toggle(toggled: Value): void {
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
        <input type="checkbox" checked={values.includes(value)} onchange={() => toggle(value)} />{name}
      </label>
    {/each}
  </div>
</fieldset>
