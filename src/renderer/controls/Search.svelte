<script lang="ts">
  import SearchIcon from '@lucide/svelte/icons/search';

  interface Props {
    label: string;
    value: string;
    isDefaultFocus?: boolean;
  }
  let { label, value = $bindable(), isDefaultFocus }: Props = $props();
</script>

<div class="row" role="search" aria-label={label}>
  <SearchIcon />
  <input
    type="text"
    dir="auto"
    autocomplete="off"
    maxlength="200"
    aria-label={label}
    placeholder={label}
    data-default-focus={isDefaultFocus || undefined}
    bind:value
  />
</div>

<style>
  .row {
    position: relative;

    :global(svg) {
      position: absolute;
      left: 0.8rem;
      color: var(--muted);
    }
  }
  input[type='text'] {
    padding-left: 2.6rem;
  }
</style>
