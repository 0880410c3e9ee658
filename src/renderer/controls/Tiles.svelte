<!-- Picks one of a few options, each a tile with a picture. They are native radio buttons. -->
<script lang="ts" module>
  import type { Value } from '../../messages/message';
  import type { DiscPicture } from '../art/disc-picture';

  export interface Tile<Option> {
    value: Option;
    name: Value;
    /** A few words under the name, such as the ages that a level suits. */
    note?: Value;
    picture: DiscPicture;
  }
</script>

<script lang="ts" generics="Option extends string | number">
  import Check from '@lucide/svelte/icons/check';
  import Disc from '../art/Disc.svelte';
  import { paint } from '../art/paint';
  import { say } from '../words/words.svelte';

  interface Props {
    label: string;
    tiles: readonly Tile<Option>[];
    value: Option;
    /** A low tile has its picture beside its name, and a large one has it above. */
    size: 'low' | 'large';
  }
  let { label, tiles, value = $bindable(), size }: Props = $props();
  const group = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div class={['tiles', size]}>
    {#each tiles as tile, index (tile.value)}
      <label style:--paint={paint(tile.picture.paint)}>
        <input
          class="covering"
          type="radio"
          name={group}
          aria-label={say(tile.name)}
          aria-describedby={tile.note ? `${group}-${index}` : undefined}
          checked={tile.value === value}
          onchange={() => (value = tile.value)}
        />
        <Disc picture={tile.picture} />
        <span>
          <strong>{say(tile.name)}</strong>
          {#if tile.note}<small id="{group}-{index}">{say(tile.note)}</small>{/if}
        </span>
        {#if tile.value === value}<span class="tick"><Check strokeWidth={4} /></span>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .tiles {
    --art-size: 7rem;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.8rem;
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    align-items: center;
    padding: 0.8rem 0.5rem 0.6rem;
    border: 0.15rem solid var(--raised);
    border-radius: 1.1rem;
    background: linear-gradient(var(--raised), var(--wall)) var(--raised);
    line-height: 1.1;
    text-align: center;

    &:hover {
      border-color: var(--paint);
    }
    &:has(:checked) {
      border-color: #fff;
      background: linear-gradient(oklch(from var(--paint) 0.5 0.13 h), oklch(from var(--paint) 0.36 0.11 h));

      @media (forced-colors: active) {
        outline: 0.25rem solid Highlight;
      }
    }
  }
  .low {
    --art-size: 3.3rem;

    label {
      flex-direction: row;
      gap: 0.7rem;
      padding: 0.5rem 0.5rem 0.7rem 0.7rem;
      text-align: left;
    }
  }
  strong {
    font-size: 1.3rem;
  }
  small {
    display: block;
    margin-top: 0.15rem;
    font-size: 1rem;
  }
  .tick {
    position: absolute;
    top: -0.55rem;
    right: -0.45rem;
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    background: #fff;
    color: var(--ink);
    font-size: 0.85rem;
    animation: pop 0.2s var(--ease);
  }
</style>
