<!-- A checkbox for every topic, grouped by age, with the player's stars beside each. -->
<script lang="ts">
  import type { TopicProgress } from '../../engine/learning/progress';
  import { LEVEL_AGES } from '../../engine/questions/syllabus';
  import Stars from '../controls/Stars.svelte';
  import { say, t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';

  interface Props {
    ticked: readonly string[];
    /** Hides the current player's stars. Hosting screens do so, because a host does not play as that player. */
    hidesStars?: boolean;
  }
  let { ticked = $bindable(), hidesStars }: Props = $props();
  let topics: TopicProgress[] = $state.raw([]);
  void app.accept(window.api.call('topics')).then((reply) => (topics = reply ?? []));

  /** There are too many times tables and divisions for a line each, so they are drawn as a grid of numbers. */
  const TABLE_KINDS = [
    { kind: 'times', title: 'learn.timesTables', sign: '×' },
    { kind: 'divide', title: 'learn.divisions', sign: '÷' },
  ] as const;

  function toggle(toggled: string, box: HTMLInputElement): void {
    ticked = topics.map(({ id }) => id).filter((id) => ticked.includes(id) !== (id === toggled));
    // The parent may refuse to untick the last topic, so set the checkbox from the value that it kept.
    box.checked = ticked.includes(toggled);
  }
</script>

{#snippet tick({ id, name, stars }: TopicProgress, text: string)}
  <label>
    <input
      class="covering"
      type="checkbox"
      aria-label={say(name)}
      aria-describedby={hidesStars ? undefined : `stars-${id}`}
      checked={ticked.includes(id)}
      onchange={({ currentTarget }) => toggle(id, currentTarget)}
    />
    <span class="name">{text}</span>{#if !hidesStars}<span id="stars-{id}"><Stars {stars} /></span>{/if}
  </label>
{/snippet}

<div class="bands scrolls">
  {#each Object.values(LEVEL_AGES) as [from, to] (from)}
    {const band = $derived(topics.filter(({ ages }) => ages[0] === from))}
    <fieldset>
      <legend class="eyebrow">{t('level.ages', { from, to })}</legend>
      {#each TABLE_KINDS as { kind, title, sign } (kind)}
        {const tables = $derived(band.filter(({ table }) => table?.kind === kind))}
        {#if tables.length > 0}
          <div class="tables" role="group" aria-label={t(title)}>
            <span class="muted caption" aria-hidden="true">{t(title)}</span>
            {#each tables as topic (topic.id)}
              {@render tick(topic, `${sign}${topic.table?.number}`)}
            {/each}
          </div>
        {/if}
      {/each}
      {#each band.filter(({ table }) => !table) as topic (topic.id)}
        {@render tick(topic, say(topic.name))}
      {/each}
    </fieldset>
  {/each}
</div>

<style>
  .bands {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr) repeat(2, minmax(0, 1fr));
    gap: 0.9rem;
    padding: 0.3rem;
  }
  fieldset {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
  }
  label {
    position: relative;
    display: flex;
    flex: 0 1 var(--topic-height, 2.7rem);
    gap: 0.4rem;
    align-items: center;
    min-height: min-content;
    padding: 0.15rem 0.6rem 0.15rem 0.75rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 0.7rem;
    background: var(--veil);
    font-size: 1.02rem;
    font-weight: 550;
    line-height: 1.08;

    &:hover {
      background: var(--veil-strong);
    }
    &:has(:checked) {
      --star: #0a6b44;
      background: var(--light-fill);
      color: var(--ink);

      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
    > span:last-child {
      display: flex;
    }
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .tables {
    --star-size: 0.72rem;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    margin-bottom: 0.3rem;

    label {
      flex-direction: column;
      gap: 0.05rem;
      justify-content: center;
      height: var(--topic-height, 2.7rem);
      padding: 0;
      font-size: 1.15rem;
    }
    .name {
      flex: none;
    }
  }
  .caption {
    grid-column: 1 / -1;
    font-size: 1rem;
    line-height: 1.1;
  }
</style>
