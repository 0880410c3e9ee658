<!-- Chooses the class. The recent ones take one click, and a school's worth can be searched in a dialog. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import AllClassesDialog from './AllClassesDialog.svelte';
  import type { Planning } from './planning.svelte';

  const MOST_AT_HAND = 5;
  const { planning }: { planning: Planning } = $props();
  const group = $props.id();
  const { classes, plan } = $derived(planning);

  /** The classes at hand change only when another is chosen, so that none moves from under the pointer. */
  let atHandIds: string[] = untrack(() => [...planning.recentClassIds, ...classes.map(({ id }) => id)]);
  const atHand = $derived.by(() => {
    const wanted = [...(plan.classId ? [plan.classId] : []), ...atHandIds];
    const known = wanted.filter((id, index) => wanted.indexOf(id) === index);
    atHandIds = known.filter((id) => classes.some((each) => each.id === id)).slice(0, MOST_AT_HAND);
    return classes.filter(({ id }) => atHandIds.includes(id));
  });
</script>

{#snippet option(id: string | null, name: string)}
  <label class={{ named: id }} title={id && name} translate={id ? 'no' : undefined}>
    <input
      type="radio"
      name={group}
      checked={id === plan.classId}
      onchange={() => planning.chooseClass(id)}
    />
    {#if id}<bdi>{name}</bdi>{:else}{name}{/if}
  </label>
{/snippet}

<fieldset>
  <legend class="eyebrow">{t('setUp.class')}</legend>
  <div class="row">
    <div class="segments">
      {@render option(null, t('setUp.noClass'))}
      {#each atHand as { id, name } (id)}{@render option(id, name)}{/each}
    </div>
    {#if classes.length > MOST_AT_HAND}
      <button
        class="button round"
        aria-label={t('setUp.allClasses')}
        title={t('setUp.allClasses')}
        onclick={() => (app.dialog = { name: 'host-classes' })}
      >
        <Ellipsis />
      </button>
    {/if}
    <button
      class="button round"
      aria-label={t('setUp.newClass')}
      title={t('setUp.newClass')}
      onclick={() => (app.dialog = { name: 'host-new-class' })}
    >
      <Plus />
    </button>
  </div>
</fieldset>
{#if app.dialog?.name === 'host-classes'}
  <AllClassesDialog {classes} onchoose={(id) => planning.chooseClass(id)} />
{/if}

<style>
  .row {
    gap: 0.4rem;
  }
  .segments {
    --segment-padding: 0.7em;
    flex: 1;
    min-width: 0;
  }
  /* Long names share the room that short ones leave. */
  .segments .named {
    flex: 1 1 auto;
    min-width: 3.4rem;
  }
</style>
