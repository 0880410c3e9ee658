<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '../words/words.svelte';

  interface Props {
    /** The current page, counted from 0. */
    page: number;
    pages: number;
    backLabel: string;
    onLabel: string;
  }
  let { page = $bindable(), pages, backLabel, onLabel }: Props = $props();
</script>

{#if pages > 1}
  <nav class="row" aria-label={t('history.pages')} data-repeats>
    <button
      class="button round"
      aria-label={backLabel}
      disabled={page === 0}
      onclick={() => (page = page - 1)}
    >
      <ChevronLeft />
    </button>
    <span class="muted">{t('history.page', { page: page + 1, pages })}</span>
    <button
      class="button round"
      aria-label={onLabel}
      disabled={page === pages - 1}
      onclick={() => (page = page + 1)}
    >
      <ChevronRight />
    </button>
  </nav>
{/if}

<style>
  nav {
    flex: none;
  }
</style>
