<!-- A button for one way to read a file's right answers. It shows the example's choices as that reading ticks them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { KeyOffer } from '../../../../contract/packs';
  import { CHOICE_LETTERS } from '../../../../engine/questions/packs/pack';
  import Lozenge from '../../../art/Lozenge.svelte';
  import { t } from '../../../words/words.svelte';
  import Excerpt from './Excerpt.svelte';

  interface Props {
    offer: KeyOffer;
    /** The key as the file writes it. */
    written: string | undefined;
    onclick: () => void;
  }
  const { offer, written, onclick }: Props = $props();

  const name = $derived.by(() => {
    const { key, isOwnColumn, right } = offer;
    const [place = 0] = right;
    if (written && (isOwnColumn || key === 'text'))
      return t(/^\d+$/.test(written) ? 'packImport.ask.number' : 'packImport.ask.text', { key: written });
    if (isOwnColumn) return t('packImport.key.own');
    if (key === 'first' || key === 'text' || right.length > 1) return t(`packImport.key.${key}`);
    if (key === 'letter') return t('packImport.choice', { letter: CHOICE_LETTERS[place] ?? '' });
    return t('packImport.ask.place', { place: place + 1 });
  });
</script>

<button {onclick}>
  <strong>{name}</strong>
  <span class={['choices', { isCrowded: offer.choices.length > 3 }]}>
    {#each offer.choices.slice(0, CHOICE_LETTERS.length) as choice, place (place)}
      {const isRight = $derived(offer.right.includes(place))}
      <span class={['choice', { isRight }]}>
        <Lozenge /><b>{CHOICE_LETTERS[place]}</b>
        <span class="words"><Excerpt text={choice} longest={60} /></span>
        {#if isRight}<span class="row" role="img" aria-label={t('packImport.role.right')}>
            <Check />
          </span>{/if}
      </span>
    {/each}
  </span>
  {#if offer.key === 'position-from-0'}<span class="muted">{t('packImport.key.position-from-0')}</span>{/if}
  <span class="button primary">{t('packImport.ask.choose')}</span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    padding: 0.9rem 1.3rem 1.2rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--night) 55%, transparent);

    &:hover {
      border-color: var(--sky);
      background: var(--raised);
    }
  }
  strong {
    font-size: 1.6rem;
    font-weight: 700;
  }
  .choices {
    display: grid;
    gap: 0.4rem;
    width: 100%;
    font-size: 1.3rem;

    &.isCrowded {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      font-size: 1.1rem;
    }
  }
  .choice {
    --point: 1.1rem;
    position: relative;
    isolation: isolate;
    display: flex;
    gap: 0.6em;
    align-items: center;
    min-height: 2.7rem;
    padding: 0.3rem 1.5rem;
    font-weight: 600;

    &.isRight {
      --fill: var(--right-fill);
      --edge: var(--right);
    }
    &:not(.isRight) b {
      color: var(--accent);
    }
  }
  .words {
    flex: 1;
    min-width: 0;
    text-align: start;
  }
  .primary {
    align-self: center;
    margin-top: auto;
    padding-inline: 2em;
  }
</style>
