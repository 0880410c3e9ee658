<!--
  Players to choose from. Those in no class come first, and each class is folded below them, so that a family never sees
  a school's worth of names. A long list gets a search box.
-->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack, type Snippet } from 'svelte';
  import type { Lobby } from '../../contract/replies';
  import Search from '../controls/Search.svelte';
  import { app } from '../state/app.svelte';
  import { classNamesOf } from '../state/player-names';
  import { t } from '../words/words.svelte';
  import { playersMatching } from './player-search';

  type Listed = Lobby['players'][number];
  interface Props {
    players: Listed[];
    /** This player's class starts unfolded. */
    currentId?: string;
    /** Draws a player. `classes` names their classes, unless the list shows that already. */
    row: Snippet<[player: Listed, classes: string]>;
  }
  const { players, currentId = '', row }: Props = $props();
  const MOST_WITHOUT_SEARCH = 7;
  const MOST_FOUND = 50;
  const { compare } = new Intl.Collator(undefined, { numeric: true });

  const { classes } = $derived(app.lobby);
  const sorted = $derived(players.toSorted((a, b) => compare(a.name, b.name)));
  const groups = $derived(
    classes
      .map(({ id, name, pupilIds }) => ({
        id,
        name,
        pupils: sorted.filter((each) => pupilIds.includes(each.id)),
      }))
      .filter(({ pupils }) => pupils.length > 0),
  );
  const inNoClass = $derived(
    sorted.filter(({ id }) => !classes.some(({ pupilIds }) => pupilIds.includes(id))),
  );
  let search = $state('');
  const found = $derived(search.trim() ? playersMatching(search, sorted, classes) : null);
  let openId = $state(untrack(() => classes.find(({ pupilIds }) => pupilIds.includes(currentId))?.id));
  const hasSearch = untrack(() => groups.length > 0 || players.length > MOST_WITHOUT_SEARCH);
</script>

{#snippet rows(listed: Listed[], namesClasses: boolean)}
  {#each listed as player (player.id)}
    <li class="row">{@render row(player, namesClasses ? classNamesOf(player.id) : '')}</li>
  {/each}
{/snippet}

{#if hasSearch}<Search label={t('classes.search')} bind:value={search} />{/if}
<div class={['scrolls', { steady: hasSearch }]}>
  <ul>
    {#if found}
      {@render rows(found.slice(0, MOST_FOUND), true)}
    {:else}
      {@render rows(inNoClass, false)}
      {#each groups as { id, name, pupils } (id)}
        <li>
          <button
            class="row fold"
            aria-expanded={id === openId}
            onclick={() => (openId = id === openId ? undefined : id)}
          >
            <ChevronRight /><bdi translate="no">{name}</bdi>
            <span class="muted">{t('classes.count', { count: pupils.length })}</span>
          </button>
          {#if id === openId}<ul aria-label={name}>{@render rows(pupils, false)}</ul>{/if}
        </li>
      {/each}
    {/if}
  </ul>
  {#if hasSearch}
    <p class="muted" role="status">
      {#if found?.length === 0}
        {t('classes.noMatch')}
      {:else if found && found.length > MOST_FOUND}
        {t('classes.moreFound', { count: found.length - MOST_FOUND })}
      {/if}
    </p>
  {/if}
</div>

<style>
  .scrolls {
    max-height: 26rem;
    margin: -0.4rem;
    scroll-padding-top: 3rem;
  }
  /* The height stays the same during a search, so that the box does not move while it is typed in. */
  .steady {
    height: 24rem;
  }
  li.row,
  p {
    padding: 0.4rem;
  }
  .fold {
    width: 100%;
    height: 2.9rem;
    padding: 0 0.8rem 0 0.5rem;
    border-radius: 0.6rem;
    outline-offset: -0.2rem;
    font-size: 1.2rem;
    font-weight: 600;

    &:hover {
      background: var(--veil);
    }
    &[aria-expanded='true'] {
      position: sticky;
      z-index: 1;
      top: 0;
      background: var(--raised);

      :global(svg) {
        rotate: 90deg;
      }
    }
    span {
      flex: none;
      margin-left: auto;
      font-size: 1.1rem;
      font-weight: 400;
    }
  }
</style>
