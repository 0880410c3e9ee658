<!--
  One line about repairs, missing work or a refusal, with the rest under Details. Home makes room for it, because that is
  where repairs are told at launch. Other screens have none to spare, so it floats over them.
-->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Info from '@lucide/svelte/icons/info';
  import { message } from '../../messages/message';
  import { app } from '../state/app.svelte';
  import { previewMerge } from '../state/stored-data';
  import { say, t } from '../words/words.svelte';

  const { floats = false }: { floats?: boolean } = $props();
  const { repairs, missingWork } = $derived(app.notices);
  const [headline, ...details] = $derived(
    [app.problem, missingWork && message('notice.missingWork'), ...repairs, missingWork?.notice].filter(
      (notice) => !!notice,
    ),
  );
  let isOpen = $state(false);

  function dismiss(): void {
    [app.problem, isOpen] = [null, false];
    void window.api.call('dismissRepairs');
  }
</script>

{#if headline}
  <div class={['notice row', { floats }]} role="alert">
    <Info />
    <p class="headline">{say(headline)}</p>
    {#if details.length > 0}
      <button class="button quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        {t('notice.details')}{#if isOpen}<ChevronUp />{:else}<ChevronDown />{/if}
      </button>
      <div class="details selectable" hidden={!isOpen}>
        {#each details as detail, index (index)}<p>{say(detail)}</p>{/each}
      </div>
    {/if}
    {#if missingWork}
      <button
        class="button primary"
        onclick={async () => (app.problem = await previewMerge(missingWork.backup))}
      >
        {t('backups.open')}
      </button>
    {/if}
    <button class="button" onclick={dismiss}>{t('notice.dismiss')}</button>
  </div>
{/if}

<style>
  .notice,
  .details {
    border: var(--hairline) solid var(--sky);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--sky) 12%, var(--night));
    overflow-wrap: anywhere;
  }
  .notice {
    position: relative;
    z-index: 5;
    flex: none;
    gap: 0.6rem;
    padding: 0.3rem 0.4rem 0.3rem 1rem;

    > :global(svg) {
      color: var(--sky);
    }
  }
  .floats {
    position: absolute;
    top: 4.4rem;
    left: 50%;
    width: max-content;
    max-width: 60rem;
    box-shadow: var(--shadow);
    translate: -50%;
  }
  .headline {
    flex: 1;
  }
  .button {
    flex: none;
    height: 2.4rem;
  }
  .details {
    position: absolute;
    inset: calc(100% + 0.4rem) 0 auto;
    padding: 1rem 1.4rem;
    box-shadow: var(--shadow);

    p + p {
      margin-top: 0.5rem;
    }
  }
</style>
