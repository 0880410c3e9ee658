<!-- What the room sees between shows: the event's picture and title, or else the app's name. -->
<script lang="ts">
  import type { Look } from '../../../engine/hosting/look';
  import Logo from '../../art/Logo.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import OwnText from '../../words/OwnText.svelte';
  import { t } from '../../words/words.svelte';
  import EventPicture from './EventPicture.svelte';

  const { look }: { look: Look } = $props();
  const { title, picture } = $derived(look);
</script>

<div class={['waiting', { pictured: picture, titled: title }]}>
  {#if picture}<EventPicture {picture} />{/if}
  {#if title}
    <h1 class="title">
      {#key picture}<Fitted largest={picture ? 5 : 7}><OwnText text={title} /></Fitted>{/key}
    </h1>
  {:else}
    <h1 class={picture ? 'unseen' : 'row'}><Logo />{t('app.name')}</h1>
  {/if}
  <p class="muted">{t('projector.waiting')}</p>
</div>

<style>
  .waiting {
    --picture-height: 30rem;
    --picture-width: 62rem;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .titled {
    --picture-height: 23rem;
  }
  .pictured:not(.titled) {
    gap: 2rem;
  }
  h1 {
    gap: 0.3em;
    font-size: 7rem;
    font-weight: 750;
  }
  .title {
    display: flex;
    width: 64rem;
    height: 18rem;
    overflow-wrap: anywhere;
    text-wrap: balance;

    .pictured & {
      height: 9rem;
    }
  }
  p {
    font-size: 2.4rem;
  }
</style>
