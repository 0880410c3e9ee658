<!-- Picks a stretch of topics. Each tab counts its ticked topics, so that none is chosen out of sight. -->
<script lang="ts" generics="Id extends string">
  import Check from '@lucide/svelte/icons/check';
  import { message } from '../../messages/message';
  import Cup from '../art/Cup.svelte';
  import { paint } from '../art/paint';
  import Marked from '../words/Marked.svelte';
  import { say, t } from '../words/words.svelte';
  import { mostStarsIn, starsIn, type Stretch } from './stretches';

  interface Props {
    tabs: readonly (Pick<Stretch, 'name' | 'paint' | 'topics'> & { id: Id })[];
    shown: Id | undefined;
    onchoose: (id: Id) => void;
    ticked?: readonly string[];
    showsCups?: boolean;
  }
  const { tabs, shown, onchoose, ticked = [], showsCups = false }: Props = $props();
  const group = $props.id();
</script>

<div class={['tabs', { tall: showsCups }]} role="radiogroup" aria-label={t('learn.stretches')}>
  {#each tabs as stretch (stretch.id)}
    {const count = $derived(stretch.topics.filter(({ id }) => ticked.includes(id)).length)}
    <label class="row" style:--paint={paint(stretch.paint)}>
      <input
        class="covering"
        type="radio"
        name={group}
        aria-label={say(stretch.name)}
        aria-describedby={count > 0 ? `${group}-${stretch.id}` : undefined}
        checked={stretch.id === shown}
        onchange={() => onchoose(stretch.id)}
      />
      {#if showsCups}<span class="cup">
          <Cup share={starsIn(stretch.topics) / mostStarsIn(stretch.topics)} />
        </span>{/if}
      {say(stretch.name)}
      {#if count > 0}
        <span class="count row" id="{group}-{stretch.id}">
          <Check strokeWidth={3.5} /><Marked message={message('learn.tabTicked', { count })} />
        </span>
      {/if}
    </label>
  {/each}
</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    gap: 0.5rem;
  }
  label {
    position: relative;
    flex: 1 1 auto;
    gap: 0.5rem;
    justify-content: center;
    height: 2.4rem;
    padding: 0 0.5rem;
    border: var(--hairline) solid color-mix(in srgb, var(--paint) 45%, transparent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paint) 10%, var(--panel));
    font-weight: 600;
    white-space: nowrap;

    &:hover {
      background: color-mix(in srgb, var(--paint) 24%, var(--panel));
    }
    &:has(:checked) {
      background: var(--paint);
      color: var(--ink);

      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
  }
  .tall label {
    flex-basis: 0;
    min-width: max-content;
    height: 3.2rem;
    font-size: 1.2rem;
  }
  .cup {
    --cup-size: 2.1rem;
    padding: 0.25rem;
    border-radius: 0.7rem;
  }
  :checked + .cup {
    background: var(--panel);
  }
  .count {
    gap: 0.1rem;
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: #fff;
    color: var(--ink);
    font-size: 0.95rem;

    :global(.lucide) {
      font-size: 0.75em;
    }
  }
</style>
