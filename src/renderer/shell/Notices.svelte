<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { say, t } from '../words/words.svelte';
  import { app } from './app.svelte';

  const notices = $derived([...app.notices.repairs, ...(app.problem ? [app.problem] : [])]);

  function dismiss(): void {
    app.problem = null;
    void window.api.call('dismissRepairs');
  }
</script>

{#if notices.length > 0}
  <div class="notice row" role="alert">
    <TriangleAlert />
    <div>
      {#each notices as notice, index (index)}<p>{say(notice)}</p>{/each}
    </div>
    <button class="button" onclick={dismiss}>{t('notice.dismiss')}</button>
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    top: 4.4rem;
    left: 50%;
    gap: 1rem;
    width: max-content;
    max-width: 60rem;
    padding: 0.8rem 1rem 0.8rem 1.3rem;
    border: var(--hairline) solid var(--wrong);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
    translate: -50%;
  }
</style>
