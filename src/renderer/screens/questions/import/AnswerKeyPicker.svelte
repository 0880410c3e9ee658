<!--
  Asks how a file marks its right answers. Each button shows the answer that one reading gives to an example question,
  so the user only has to recognise the right answer.
-->
<script lang="ts">
  import type { KeyKind, KeyOffer } from '../../../../contract/packs';
  import { t } from '../../../words/words.svelte';
  import Excerpt from './Excerpt.svelte';

  interface Props {
    example: string;
    offers: KeyOffer[];
    onchoose: (key: KeyKind) => void;
  }
  const { example, offers, onchoose }: Props = $props();
  const LONGEST = 120;
  const id = $props.id();
</script>

<div class="stack" role="group" aria-labelledby={id}>
  <p {id}>
    <span class="eyebrow">
      {t(offers.length > 1 ? 'packImport.exampleOfSeveral' : 'packImport.example')}
    </span><br /><Excerpt text={example} longest={LONGEST} />
  </p>
  {#each offers as { key, answer, isOwnColumn } (key)}
    <button class="button" onclick={() => onchoose(key)}>
      <strong><Excerpt text={answer} longest={LONGEST} /></strong>
      <small>{t(isOwnColumn ? 'packImport.key.own' : `packImport.key.${key}`)}</small>
    </button>
  {/each}
  <p class="muted">{t('packImport.otherwise')}</p>
</div>

<style>
  .stack {
    gap: 0.5rem;
  }
  button {
    flex-direction: column;
    gap: 0;
    height: auto;
    padding: 0.4rem 1rem;
    border-radius: var(--radius);
    white-space: normal;
  }
  small {
    color: var(--muted);
    font-size: 1rem;
    font-weight: 400;
  }
</style>
