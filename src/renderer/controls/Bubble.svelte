<!-- A speech bubble. Its text is fitted to the size that its parent gives it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fitted from './Fitted.svelte';

  interface Props {
    /** The side on which the speaker is. */
    from: 'left' | 'right' | 'above' | 'below';
    largest: number;
    children: Snippet;
  }
  const { from, largest, children }: Props = $props();
</script>

<p class={['bubble', from]}><Fitted {largest}>{@render children()}</Fitted></p>

<style>
  p {
    position: relative;
    display: flex;
    flex: 1;
    padding: 0.35rem 0.7rem;
    border: var(--hairline) solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--ink);
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;

    &::before {
      position: absolute;
      width: 1rem;
      height: 1.1rem;
      background: inherit;
      content: '';
    }
  }
  .left::before {
    top: 45%;
    left: -0.85rem;
    clip-path: polygon(100% 0, 100% 100%, 0 70%);
  }
  .right::before {
    top: 30%;
    right: -0.85rem;
    clip-path: polygon(0 0, 100% 40%, 0 100%);
  }
  .above::before {
    top: -0.8rem;
    left: 2.6rem;
    clip-path: polygon(0 0, 100% 100%, 15% 100%);
  }
  .below::before {
    bottom: -0.95rem;
    left: 35%;
    clip-path: polygon(0 0, 100% 0, 80% 100%);
  }
</style>
