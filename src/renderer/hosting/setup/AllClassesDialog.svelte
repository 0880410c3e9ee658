<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { ShownClass } from '../../../contract/classes';
  import Dialog from '../../controls/Dialog.svelte';
  import Search from '../../controls/Search.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  interface Props {
    classes: readonly ShownClass[];
    chosenId: string | null;
    onchoose: (id: string) => void;
  }
  const { classes, chosenId, onchoose }: Props = $props();
  let search = $state('');
  const found = $derived(
    classes.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase())),
  );

  function choose(id: string): void {
    onchoose(id);
    app.closeDialog();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (found[0] && search.trim()) choose(found[0].id);
  }
</script>

<Dialog onclose={app.closeDialog} title={t('setUp.allClasses')} width={56}>
  <form {onsubmit}><Search label={t('editor.search')} isDefaultFocus bind:value={search} /></form>
  <div class="scrolls" style:--rows={Math.ceil(classes.length / 3)}>
    {#each found as { id, name, pupils } (id)}
      <button aria-current={id === chosenId} title={name} onclick={() => choose(id)}>
        <strong dir="auto" translate="no">{name}</strong>
        <span class="muted">{t('setUp.pupils', { count: pupils.length })}</span>
        {#if id === chosenId}<Check strokeWidth={3} />{/if}
      </button>
    {:else}
      <p class="muted">{t('setUp.noMatch')}</p>
    {/each}
  </div>
</Dialog>

<style>
  .scrolls {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
    /* The height suits all the classes, so that the dialog keeps still during a search. */
    height: clamp(10rem, 0.6rem + var(--rows) * 4.8rem, 30rem);
    margin: -0.4rem;
    padding: 0.4rem;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.65rem 0.9rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 0.7rem;
    background: var(--veil);
    line-height: 1.15;
    text-align: left;

    &:hover {
      background: var(--veil-strong);
    }
    &[aria-current='true'] {
      background: var(--light-fill) #fff;
      color: var(--ink);

      span {
        color: inherit;
      }
    }
    :global(.lucide) {
      grid-area: 1 / 2 / 3;
    }
  }
  strong {
    overflow: hidden;
    font-size: 1.2rem;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    grid-column: 1;
    font-size: 1rem;
  }
  p {
    grid-column: 1 / -1;
    padding-top: 4rem;
    text-align: center;
  }
</style>
