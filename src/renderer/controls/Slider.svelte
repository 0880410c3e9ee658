<!-- Sets a share from 0 to 1. It reports the value when the knob is let go. -->
<script lang="ts">
  const { label, value, onchange }: { label: string; value: number; onchange: (value: number) => void } =
    $props();
  let percent = $derived(Math.round(value * 100));
</script>

<label class="row spread">
  {label}
  <input
    type="range"
    step="5"
    bind:value={percent}
    style:--filled="{percent}%"
    onchange={() => onchange(percent / 100)}
  />
</label>

<style>
  input {
    flex: 0 1 14rem;
    min-width: 0;
    height: 2rem;
    margin: 0;
    border-radius: 1rem;
    background: none;
    appearance: none;
    cursor: pointer;

    @media (forced-colors: active) {
      forced-color-adjust: none;
    }
  }
  input::-webkit-slider-runnable-track {
    height: 0.7rem;
    border: var(--hairline) solid var(--accent);
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--glow), var(--sky) var(--filled), var(--night) var(--filled));
  }
  input::-webkit-slider-thumb {
    width: 1.7rem;
    height: 1.7rem;
    margin-top: -0.57rem;
    border-radius: 50%;
    background: var(--light-fill);
    box-shadow: 0 0.15rem 0.3rem rgb(0 0 0 / 60%);
    appearance: none;
  }
</style>
