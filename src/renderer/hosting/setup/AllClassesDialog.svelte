<script lang="ts">
  import type { ShownClass } from '../../../contract/classes';
  import Dialog from '../../controls/Dialog.svelte';
  import Search from '../../controls/Search.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  const { classes, onchoose }: { classes: readonly ShownClass[]; onchoose: (id: string) => void } = $props();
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
  <div class="scrolls">
    {#each found as { id, name, pupils } (id)}
      <button onclick={() => choose(id)}>
        <strong dir="auto" translate="no">{name}</strong>
        <span class="muted">{t('setUp.pupils', { count: pupils.length })}</span>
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
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    height: 30rem;
    margin: -0.4rem;
    padding: 0.4rem;
  }
  button {
    display: grid;
    align-content: center;
    padding: 0.35rem 0.8rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 0.7rem;
    background: var(--veil);
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;

    &:hover {
      background: var(--veil-strong);
    }
  }
  span {
    font-size: 1rem;
  }
  p {
    grid-column: 1 / -1;
    padding-top: 4rem;
    text-align: center;
  }
</style>
