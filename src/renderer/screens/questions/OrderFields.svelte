<!-- The things of an order question, written in their right order. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { FEWEST_TO_ORDER, MOST_TO_ORDER } from '../../../engine/questions/kinds/order';
  import { t } from '../../words/words.svelte';
  import TextBox from './TextBox.svelte';

  interface Props {
    items: string[];
    /** `place` is the index of the box that was typed in. */
    onchange: (items: string[], place: number) => void;
    onkeydown: ComponentProps<typeof TextBox>['onkeydown'];
  }
  const { items, onchange, onkeydown }: Props = $props();
  const boxes = $derived(Array.from({ length: MOST_TO_ORDER }, (_, place) => items[place] ?? ''));

  function type(place: number, text: string): void {
    const typed = boxes.with(place, text);
    onchange(typed.slice(0, typed.findLastIndex(Boolean) + 1), place);
  }
</script>

<div class="order">
  <span class="eyebrow" aria-hidden="true">{t('editor.items')}</span>
  {#each boxes as item, place (place)}
    <div class="row">
      <strong aria-hidden="true">{place + 1}</strong>
      <TextBox
        label={t('editor.item', { number: place + 1 })}
        placeholder={place < FEWEST_TO_ORDER ? undefined : t('editor.optional')}
        value={item}
        ontype={(text) => type(place, text)}
        {onkeydown}
      />
    </div>
  {/each}
</div>

<style>
  .order {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .eyebrow,
  strong {
    color: var(--right);
  }
</style>
