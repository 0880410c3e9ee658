<!-- A checkbox for every topic, one stretch at a time, with the player's stars beside each. It is for dialogs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TopicProgress } from '../../engine/learning/progress';
  import TopicArt from '../art/topics/TopicArt.svelte';
  import Stars from '../controls/Stars.svelte';
  import { app } from '../state/app.svelte';
  import { say } from '../words/words.svelte';
  import { stretchesOf, stretchWith, withToggled, type StretchId } from './stretches';
  import StretchTabs from './StretchTabs.svelte';

  interface Props {
    ticked: readonly string[];
    /** Hides the current player's stars. Hosting screens do so, because a host does not play as that player. */
    hidesStars?: boolean;
  }
  let { ticked = $bindable(), hidesStars }: Props = $props();
  let topics: TopicProgress[] = $state.raw([]);
  void app.accept(window.api.call('topics')).then((reply) => (topics = reply ?? []));

  const COLUMNS = 4;
  const firstTicked = untrack(() => ticked[0]);
  const stretches = $derived(stretchesOf(topics));
  let chosen: StretchId | undefined = $state();
  const shown = $derived(chosen ?? stretchWith(stretches, firstTicked)?.id ?? app.lobby.level ?? 'starter');
  /** Every stretch gets the rows that the longest needs, so that the dialog keeps its height from tab to tab. */
  const rows = $derived(
    Math.max(
      1,
      ...stretches.map(({ id, topics }) => (id === 'tables' ? 0 : Math.ceil(topics.length / COLUMNS))),
    ),
  );

  function toggle(id: string, box: HTMLInputElement): void {
    ticked = withToggled(topics, ticked, id);
    // The parent may refuse to untick the last topic, so set the checkbox from the value that it kept.
    box.checked = ticked.includes(id);
  }
</script>

<div class="stack picker">
  <StretchTabs tabs={stretches} {shown} {ticked} onchoose={(id: StretchId) => (chosen = id)} />
  {#each stretches.filter(({ id }) => id === shown) as stretch (stretch.id)}
    {const isTables = $derived(stretch.id === 'tables')}
    <div
      class={['topics', { tables: isTables }]}
      role="group"
      aria-label={say(stretch.name)}
      style:--rows={rows}
      style:--columns={isTables ? stretch.topics.length / 2 : COLUMNS}
    >
      {#each stretch.topics as topic (topic.id)}
        <label>
          <input
            class="covering"
            type="checkbox"
            aria-label={say(topic.name)}
            aria-describedby={hidesStars ? undefined : `picker-stars-${topic.id}`}
            checked={ticked.includes(topic.id)}
            onchange={({ currentTarget }) => toggle(topic.id, currentTarget)}
          />
          <TopicArt {topic} />
          {#if !isTables}<span class="name">{say(topic.name)}</span>{/if}
          {#if !hidesStars}<span class="earned" id="picker-stars-{topic.id}">
              <Stars stars={topic.stars} />
            </span>{/if}
        </label>
      {/each}
    </div>
  {/each}
</div>

<style>
  .picker {
    gap: 0.5rem;
  }
  .topics {
    --star-size: 0.72rem;
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
    height: calc(var(--rows) * 3rem);
  }
  label {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0 0.5rem 0 0.3rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 0.7rem;
    background: var(--veil);
    font-size: 1rem;
    font-weight: 550;
    line-height: 1.05;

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
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .earned {
    display: flex;
  }
  .tables {
    --art-size: 3.6rem;
    --star-size: 0.85rem;
    grid-template-rows: 1fr 1fr;

    label {
      flex-direction: column;
      justify-content: center;
      padding: 0;
    }
  }
</style>
