<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PhoneQuestion } from '../../contract/phones';
  import { arrive } from '../parts/arrive';
  import { lengthOf } from '../parts/length';
  import Markup from '../parts/Markup.svelte';
  import Illustration from './Illustration.svelte';

  interface Props {
    question: PhoneQuestion;
    title: string;
    token: string | null;
    isLive: boolean;
    /** Whether the question has the screen to itself, while it is read out. */
    isAlone: boolean;
    children: Snippet;
  }
  const { question, title, token, isLive, isAlone, children }: Props = $props();
  const { text, picture, diagram, notes } = $derived(question);
  const isIllustrated = $derived(picture !== null || diagram !== null);
  /** The type's size in rem, at which a text of any length covers about the same area. */
  const size = $derived.by(() => {
    const room = (isIllustrated ? 5.5 : 10) * (isAlone ? 1.3 : 1);
    // Not every browser can break a formula across lines.
    return Math.min(text.includes('<math') ? 1.5 : 2.9, Math.max(1, room / Math.sqrt(lengthOf(text))));
  });
</script>

<section class={{ isIllustrated, isAlone }}>
  <div class="top">
    {#key title + text}<h1 aria-describedby="asked" {@attach arrive}>{title}</h1>{/key}
    {@render children()}
  </div>
  {#key text}
    <div class="plate">
      <p id="asked" style:--size="{size}rem"><Markup html={text} /></p>
      {#each notes as note (note)}<p class="muted">{note}</p>{/each}
    </div>
    {#if isIllustrated}<Illustration {picture} {diagram} {token} {isLive} />{/if}
  {/key}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    min-width: 0;
  }
  .isAlone:not(.isIllustrated) {
    justify-content: center;

    .plate {
      flex: 0 1 auto;
      min-height: min(15rem, 50vh);
    }
    .top {
      justify-content: center;
    }
  }
  .top {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    min-height: 1.4rem;
    padding: 0 0.2rem;
  }
  h1 {
    flex: none;
    max-width: 70%;
    color: var(--accent);
    font-size: 1rem;
  }
  .plate {
    --point: 1.3rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    justify-content: center;
    padding: 0.55rem 1.4rem;
    text-align: center;
    animation: rise 0.35s var(--ease);
  }
  .isIllustrated .plate {
    flex: none;
  }
  #asked {
    font-size: var(--size);
    font-weight: 700;
    line-height: 1.18;

    @media (min-height: 700px) {
      font-size: calc(var(--size) * 0.9 + 0.3rem);
    }
  }
  .muted {
    font-size: 0.9rem;
  }
</style>
