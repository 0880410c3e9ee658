<!--
  The list of classes, beside the pupils or the teams of the chosen one. Host draws this as a page, and its set-up screen
  and Learn use the dialogs in this folder. Every change is stored at once.
-->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { ShownClass } from '../../contract/classes';
  import Empty from '../controls/Empty.svelte';
  import { app } from '../state/app.svelte';
  import { chosenClass } from '../state/chosen-class.svelte';
  import { deleteItem } from '../state/stored-data';
  import { t } from '../words/words.svelte';
  import ClassDetails from './ClassDetails.svelte';
  import NewClassDialog from './NewClassDialog.svelte';

  let classes = $state.raw<ShownClass[] | null>(null);
  let page: 'pupils' | 'teams' = $state('pupils');
  let isAdding = $state(false);
  const chosen = $derived(classes?.find(({ id }) => id === chosenClass.id) ?? classes?.[0]);

  async function load(): Promise<void> {
    classes = (await app.accept(window.api.call('classes'))) ?? untrack(() => classes);
  }
  // The lobby is replaced whenever a class or a player is added, renamed or removed, here or on another computer.
  $effect(() => void (app.lobby, load()));

  function remove(id: string): void {
    void deleteItem({ kind: 'class', id }, () => (chosenClass.id = id));
  }

  function replace(changed: ShownClass): void {
    classes &&= classes.map((each) => (each.id === changed.id ? changed : each));
  }
</script>

{#snippet newClass(isPrimary: boolean)}
  <button
    class={['button', isPrimary && 'primary large']}
    data-default-focus={isPrimary || undefined}
    onclick={() => (isAdding = true)}
  >
    <Plus />{t('classes.new')}
  </button>
{/snippet}

{#if classes && chosen}
  <div class="classes">
    <section class="panel stack list" aria-label={t('classes.all')}>
      {@render newClass(false)}
      <div class="scrolls segments" role="radiogroup" aria-label={t('classes.all')}>
        {#each classes as { id, name, pupils } (id)}
          <label title={name}>
            <input
              type="radio"
              name="class"
              checked={id === chosen.id}
              onchange={() => (chosenClass.id = id)}
              {@attach (input) => void (id === chosen.id && input.scrollIntoView({ block: 'nearest' }))}
            />
            <bdi translate="no">{name}</bdi>
            <small>{t('classes.count', { count: pupils.length })}</small>
          </label>
        {/each}
      </div>
    </section>
    <section class="panel stack details" aria-label={t('classes.chosen')}>
      {#key chosen.id}
        <ClassDetails schoolClass={chosen} bind:page onchange={replace} ondelete={() => remove(chosen.id)} />
      {/key}
    </section>
  </div>
{:else if classes}
  <section class="panel" aria-label={t('classes.all')}>
    <Empty title={t('classes.emptyTitle')} text={t('classes.empty')}>{@render newClass(true)}</Empty>
  </section>
{/if}
{#if isAdding}
  <NewClassDialog
    onmade={(id) => {
      chosenClass.id = id;
      return load();
    }}
    onclose={() => (isAdding = false)}
  />
{/if}

<style>
  .classes {
    display: grid;
    grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);
    gap: 0.8rem;
  }
  .list {
    gap: 0.4rem;
    padding: 0.9rem 0.4rem 0.6rem;

    > :global(.button) {
      margin-inline: 0.4rem;
    }
  }
  .details {
    gap: 0.7rem;
    padding: 0.8rem 1.1rem;
  }
  .segments {
    flex-direction: column;
    padding: 0.4rem;
    border: 0;
    border-radius: 0;
    background: none;

    label {
      display: grid;
      flex: none;
      grid-template-columns: minmax(0, 1fr);
      justify-items: start;
      padding: 0.4rem 0.8rem;
      border-radius: var(--radius);
      font-size: 1.25rem;
      line-height: 1.3;
    }
  }
  small {
    font-size: 1rem;
    font-weight: 400;
  }
  label:not(:has(:checked)) small {
    color: var(--muted);
  }
</style>
