<!-- An event's picture and title, in a strip above the stage. The strip is larger above the podium. -->
<script lang="ts">
  import type { Look } from '../../../engine/hosting/look';
  import Fitted from '../../controls/Fitted.svelte';
  import OwnText from '../../words/OwnText.svelte';
  import EventPicture from './EventPicture.svelte';

  const { look, isLarge }: { look: Look; isLarge: boolean } = $props();
  const largest = $derived(isLarge ? 3.2 : 1.5);
</script>

<div class={['banner', { large: isLarge }]}>
  {#if look.picture}<EventPicture picture={look.picture} />{/if}
  {#if look.title}
    <p data-title={look.title} style:font-size="{largest}rem">
      {#key largest}<span><Fitted {largest}><OwnText text={look.title} /></Fitted></span>{/key}
    </p>
  {/if}
</div>

<style>
  .banner {
    --picture-height: 2.2rem;
    --picture-width: 8rem;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    height: var(--picture-height);

    &::before,
    &::after {
      content: '';
      flex: 1;
      height: var(--hairline);
      background: linear-gradient(to var(--towards, right), transparent, var(--accent));
      opacity: 0.6;
    }
    &::after {
      --towards: left;
    }
  }
  p {
    position: relative;
    align-self: stretch;
    color: var(--accent);
    font-weight: 650;
    text-align: center;
    text-wrap: balance;

    /* An invisible copy makes the box as wide as the title would like to be. A longer title then shrinks to fit it. */
    &::before {
      content: attr(data-title);
      display: block;
      height: 0;
      padding-inline: 0.1em;
      overflow: hidden;
      visibility: hidden;
      white-space: nowrap;
    }
  }
  span {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .large {
    --picture-height: 5.6rem;
    --picture-width: 14rem;
    gap: 1.4rem;

    p {
      color: var(--text);
      font-weight: 750;
    }
  }
</style>
