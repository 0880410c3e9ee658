<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="row spread">{label}<input type="checkbox" role="switch" bind:checked /></label>

<style>
  input {
    width: 3.6rem;
    height: 2rem;
    margin: 0;
    padding: 0.22rem;
    border: var(--hairline) solid var(--accent);
    border-radius: 1rem;
    background: var(--night);
    appearance: none;
    cursor: pointer;

    &::before {
      content: '';
      display: block;
      height: 100%;
      aspect-ratio: 1;
      border: 0.7rem solid var(--text);
      border-radius: 50%;
      background: var(--text);
      transition: transform 0.15s var(--ease);
    }
    &:checked {
      background: var(--glow);
    }
    &:checked::before {
      transform: translateX(1.6rem);
    }
  }
</style>
