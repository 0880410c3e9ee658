<!-- Chooses the class. The recent ones take one click, and a school's worth can be searched in a dialog. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import AllClassesDialog from './AllClassesDialog.svelte';
  import { classesAtHand, takesTwoLines, widthOf } from './classes-at-hand';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const group = $props.id();
  const { classes, plan } = $derived(planning);

  /** The row changes only when a class outside it is chosen, so that none moves from under the pointer. */
  let atHandIds: (string | null)[] = [];
  const atHand = $derived.by(() => {
    if (atHandIds.length === 0 || (plan.classId && !atHandIds.includes(plan.classId))) {
      const ids = [plan.classId, ...atHandIds, ...planning.recentClassIds, ...classes.map(({ id }) => id)];
      const wanted = ids.flatMap((id, index) =>
        ids.indexOf(id) === index ? classes.filter((each) => each.id === id) : [],
      );
      atHandIds = classesAtHand(wanted).map(({ id }) => id);
    }
    return classes.filter(({ id }) => atHandIds.includes(id));
  });
</script>

{#snippet radio(id: string | null)}
  <input type="radio" name={group} checked={id === plan.classId} onchange={() => planning.chooseClass(id)} />
{/snippet}

<fieldset>
  <legend class="eyebrow">{t('setUp.class')}</legend>
  <div class="row">
    <div class="segments">
      <label>{@render radio(null)}{t('setUp.noClass')}</label>
      {#each atHand as { id, name } (id)}
        <label class="named" title={name} translate="no" style:flex-grow={widthOf(name)}>
          {@render radio(id)}<bdi class={{ long: takesTwoLines(name) }}>{name}</bdi>
        </label>
      {/each}
    </div>
    {#if classes.length > atHand.length}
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
  <AllClassesDialog {classes} chosenId={plan.classId} onchoose={(id) => planning.chooseClass(id)} />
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
  .segments label {
    flex: none;
  }
  .segments .named {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0 0.35em;
  }
  .long {
    display: -webkit-box;
    font-size: 1rem;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
