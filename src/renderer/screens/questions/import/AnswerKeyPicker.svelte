<!--
  Asks how a file marks its right answers, before the preview opens. It shows one question as each reading would tick
  it, so the user only has to recognise the right answer.
-->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Columns from '@lucide/svelte/icons/columns-3';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import type { KeyKind, KeyOffer } from '../../../../contract/packs';
  import type { Message } from '../../../../messages/message';
  import Lozenge from '../../../art/Lozenge.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Excerpt from './Excerpt.svelte';
  import KeyReading from './KeyReading.svelte';

  interface Props {
    reason: Message;
    example: string;
    offers: KeyOffer[];
    onchoose: (key: KeyKind) => void;
    /** Opens the preview with no reading chosen. */
    onskip: (to: 'questions' | 'columns') => void;
    onback: () => void;
  }
  const { reason, example, offers, onchoose, onskip, onback }: Props = $props();

  /** The key as the file writes it, if the doubt is about what that key means. */
  const written = $derived.by(() => {
    const key = reason.id === 'packDoubt.twoKeys' ? reason.values?.key : undefined;
    return typeof key === 'string' ? key : undefined;
  });
</script>

<section class="panel lit stack" aria-label={t('packImport.settings')}>
  <div class="scrolls stack">
    <div class="asking" role="alert">
      <p>{written ? t('packImport.ask.says', { key: written }) : say(reason)}</p>
      <h2>{t(offers.length > 1 ? 'packImport.exampleOfSeveral' : 'packImport.example')}</h2>
    </div>
    {#if example}
      <p class={['question', { isLong: example.length > 50 }]}>
        <Lozenge /><Excerpt text={example} longest={120} />
      </p>
    {/if}
    <div class="readings">
      {#each offers as offer (offer.key)}
        <KeyReading {offer} {written} onclick={() => onchoose(offer.key)} />
      {/each}
    </div>
    <p class="muted">{t('packImport.ask.rest')}</p>
  </div>
  <div class="row">
    <button class="button back" onclick={onback}><ArrowLeft />{t('packImport.goBack')}</button>
    <!-- The focus starts here, so that a stray Enter cannot tick a whole file wrongly. -->
    <button class="button" data-default-focus onclick={() => onskip('questions')}>
      <ListChecks />{t('packImport.ask.byHand')}
    </button>
    <button class="button" onclick={() => onskip('columns')}>
      <Columns />{t('packImport.ask.columns')}
    </button>
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
    padding: 0.8rem 1.4rem 1.2rem;
  }
  .scrolls {
    flex: 1;
    gap: 1rem;
    align-items: center;
    justify-content: safe center;
    padding: 0.5rem;
    text-align: center;
    overflow-wrap: anywhere;

    > * {
      flex: none;
    }
  }
  .asking p {
    font-size: 1.5rem;
  }
  h2 {
    font-size: 2.6rem;
    font-weight: 750;
    line-height: 1.2;
  }
  .question {
    --point: 2rem;
    position: relative;
    isolation: isolate;
    width: 61.6rem;
    padding: 0.6rem 3rem;
    font-size: 2.1rem;
    font-weight: 650;

    &.isLong {
      font-size: 1.4rem;
    }
  }
  .readings {
    display: grid;
    grid-auto-columns: minmax(0, 30rem);
    grid-auto-flow: column;
    gap: 1.6rem;
  }
  .back {
    margin-inline-end: auto;
  }
</style>
