<!-- What a seat has won in Deal or No Deal, from its deal or its last case until the podium. -->
<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import { arrive } from '../parts/arrive';
  import { lengthOf } from '../parts/length';
  import { t } from '../words/words.svelte';
  import Medal from './Medal.svelte';

  const { prize }: { prize: string } = $props();
</script>

<div class="halves">
  <div class="stack">
    <Medal icon={Handshake} tone="gold" />
    <h1 {@attach arrive}>{t('won.title')}</h1>
  </div>
  <div class="stack">
    <p class="money" style:font-size="{Math.max(1.4, Math.min(3.6, 26 / lengthOf(prize)))}rem">
      <bdi>{prize}</bdi>
    </p>
    <p class="muted">{t('watch.watching')}</p>
  </div>
</div>

<style>
  .halves {
    --medal: 7rem;
    --rows: auto auto;
    align-content: center;
    row-gap: 1.5rem;
    padding-bottom: 16vh;
  }
  h1 {
    font-size: 2.2rem;
  }
</style>
