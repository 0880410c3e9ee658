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
  <div class="options">
    {#each options as [option, text] (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        {text}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.4rem;
  }
  .options {
    display: flex;
    padding: 0.2rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 2rem;
    background: rgb(0 0 0 / 35%);
  }
  label {
    position: relative;
    flex: auto;
    padding: 0 1em;
    border-radius: 2rem;
    font-weight: 550;
    line-height: 2.25rem;
    text-align: center;
    white-space: nowrap;

    &:hover {
      background: var(--veil);
    }
    &:has(:checked) {
      background: var(--light-fill);
      color: var(--ink);

      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
