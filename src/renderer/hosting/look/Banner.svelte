<!-- An event's picture and title, in a strip above the stage. The strip is larger above the podium. -->
<script lang="ts">
  import type { Look } from '../../../engine/hosting/look';
  import OwnText from '../../words/OwnText.svelte';
  import EventPicture from './EventPicture.svelte';

  const { look, isLarge }: { look: Look; isLarge: boolean } = $props();
</script>

<div class={['banner', { large: isLarge }]}>
  {#if look.picture}<EventPicture picture={look.picture} />{/if}
  {#if look.title}
    <p style:--letters={[...look.title].length}><OwnText text={look.title} /></p>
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
  /* No letter is wider than it is high, so these sizes keep the title to one line, or to two in the large strip. */
  p {
    color: var(--accent);
    font-size: min(1.5rem, 56rem / var(--letters));
    font-weight: 650;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .large {
    --picture-height: 5.6rem;
    --picture-width: 14rem;
    gap: 1.4rem;

    p {
      color: var(--text);
      font-size: min(3.2rem, 90rem / var(--letters));
      font-weight: 750;
    }
  }
</style>
