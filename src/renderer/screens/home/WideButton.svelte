<!-- A button in Home's bottom row: a picture, a name, and a line about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { paint, type Paint } from '../../art/paint';

  interface Props {
    name: string;
    /** The name for screen readers, if it says more than the one that is drawn. */
    label?: string;
    colour: Paint;
    picture: Snippet;
    onclick: () => void;
    children: Snippet;
  }
  const { name, label, colour, picture, onclick, children }: Props = $props();
  const id = $props.id();
</script>

<button class="panel row" style:--tint={paint(colour)} aria-describedby={id} {onclick}>
  {@render picture()}
  <span class="words">
    <strong aria-hidden={Boolean(label)}>{name}</strong>
    {#if label}<span class="unseen">{label}</span>{/if}
    <span {id} aria-hidden="true">{@render children()}</span>
  </span>
</button>

<style>
  button {
    --art-size: 3.7rem;
    --star-size: 3.7rem;
    gap: 0.9rem;
    height: 5.6rem;
    padding: 0 0.8rem 0 1rem;
    border-color: color-mix(in srgb, var(--tint) 55%, var(--panel));
    background: linear-gradient(
      100deg,
      oklch(from var(--tint) 0.43 0.11 h),
      oklch(from var(--tint) 0.27 0.08 calc(h - 15))
    );
    text-align: left;

    &:hover {
      border-color: var(--tint);
      background: oklch(from var(--tint) 0.43 0.11 h);
    }
    &:active {
      transform: scale(0.98);
    }
  }
  .words {
    display: grid;
    font-size: 1rem;
    line-height: 1.15;
  }
  strong {
    font-size: 1.5rem;
  }
</style>
