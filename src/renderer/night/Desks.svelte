<!-- The line-up's row of desks. A desk is chosen by touching it, and a new player's name is typed on its plate. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { FEWEST_PLAYERS } from '../../engine/night/choices';
  import { MAX_NAME_LENGTH } from '../../engine/records/player';
  import { unambiguousName } from '../state/player-names';
  import { say, t } from '../words/words.svelte';
  import Desk from './Desk.svelte';
  import { isVacant, type LineUpDraft, type Place } from './line-up.svelte';
  import { levelName } from './tiles';

  const { draft, showsLevels }: { draft: LineUpDraft; showsLevels: boolean } = $props();
  let list: HTMLElement;

  const nameAt = ({ player, typed }: Place, index: number): string =>
    player ? unambiguousName(player) : typed.trim() || t('night.desk', { number: index + 1 });

  /** Focuses the selected desk, which brings up a touch screen's keyboard if it needs a name. */
  export async function focusSelected(): Promise<void> {
    await tick();
    list.querySelector<HTMLElement>('[data-default-focus]')?.focus();
  }

  function add(): void {
    draft.add();
    void focusSelected();
  }

  /** Enter after a name goes on to the next vacant desk, so that a whole family can be typed in one go. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || isVacant(draft.selected)) return;
    const vacant = draft.places.find(isVacant);
    if (vacant) draft.select(vacant);
    else if (!draft.isFull) draft.add();
    void focusSelected();
  }
</script>

<ul bind:this={list} aria-label={t('night.who')}>
  {#each draft.places as place, index (place.key)}
    {const isLit = $derived(place === draft.selected)}
    {const name = $derived(nameAt(place, index))}
    <li>
      <svelte:element this={place.player ? 'div' : 'label'}>
        <Desk position={index} {isLit} isVacant={isVacant(place)}>
          {#if place.player}
            <bdi translate="no">{place.player.name}</bdi>
          {:else}
            <input
              type="text"
              dir="auto"
              autocomplete="off"
              autocapitalize="words"
              maxlength={MAX_NAME_LENGTH}
              aria-label={t('night.nameOf', { number: index + 1 })}
              placeholder={t('players.name')}
              data-default-focus={isLit || undefined}
              bind:value={place.typed}
              onfocus={() => draft.select(place)}
              {onkeydown}
            />
          {/if}
          {#snippet foot()}{#if showsLevels}{say(levelName(place.level))}{/if}{/snippet}
        </Desk>
      </svelte:element>
      {#if place.player}
        <button
          class="covering"
          aria-label={name}
          aria-pressed={isLit}
          translate="no"
          data-default-focus={isLit || undefined}
          onclick={() => draft.select(place)}
        ></button>
      {/if}
      {#if draft.places.length > FEWEST_PLAYERS || !isVacant(place)}
        <button
          class="button round remove"
          aria-label={t('night.remove', { name })}
          onclick={() => draft.remove(place)}
        >
          <X />
        </button>
      {/if}
    </li>
  {/each}
  {#if !draft.isFull}
    <li class="more">
      <button onclick={add}><span><Plus /></span>{t('night.add')}</button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
    container-type: size;
  }
  li {
    position: relative;
    flex: 0 1 68cqh;
    min-width: 0;
    border-radius: var(--radius);
    animation: rise 0.25s var(--ease);
  }
  label {
    display: block;
    cursor: text;
  }
  input[type='text'] {
    height: 100%;
    padding: 0 0.2rem;
    border: 0;
    background: none;
    text-align: center;
    text-overflow: ellipsis;

    &::placeholder {
      color: inherit;
      font-weight: 400;
      opacity: 0.7;
    }
  }
  .remove {
    position: absolute;
    z-index: 2;
    top: 0;
    right: 0;
    min-width: 2.3rem;
    height: 2.3rem;
    background: var(--panel);
    font-size: 0.9rem;
  }
  .more {
    flex-basis: 8.3rem;

    button {
      display: grid;
      gap: 0.6rem;
      justify-items: center;
      width: 100%;
      border-radius: var(--radius);
      font-weight: 600;
    }
    span {
      display: grid;
      place-items: center;
      width: 5rem;
      height: 5rem;
      border: 0.15rem dashed var(--accent);
      border-radius: 50%;
      background: var(--veil);
      font-size: 2rem;
    }
    button:hover span {
      background: var(--veil-strong);
    }
  }
</style>
