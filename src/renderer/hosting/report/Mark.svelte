<!-- One answer in the grid. The marks are drawn in CSS, because a grid can have 5,000 of them. -->
<script lang="ts">
  import type { Outcome } from '../../../messages/report-words';

  /** A mark with no label is only decoration. */
  const { outcome, label }: { outcome: Outcome; label?: string } = $props();
</script>

<span class={outcome} role={label ? 'img' : undefined} title={label}></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    margin: auto;
    border-radius: 0.35rem;

    &::before,
    &::after {
      grid-area: 1 / 1;
      width: 0.85rem;
      border-bottom: 0.15rem solid;
    }
  }
  .right::before {
    content: '';
    width: 0.8rem;
    height: 0.45rem;
    border-left: 0.15rem solid;
    color: var(--right);
    transform: translateY(-0.1rem) rotate(-45deg);
  }
  .wrong {
    background: var(--wrong-fill);

    &::before {
      content: '';
      rotate: 45deg;
    }
    &::after {
      content: '';
      rotate: -45deg;
    }
  }
  .none {
    border: var(--hairline) solid;
    color: var(--wrong);

    &::before {
      content: '';
      width: 0.7rem;
    }
  }
  :is(.void, .skipped)::before {
    content: '';
    width: 0.45rem;
    height: 0.45rem;
    border: 0.1rem solid var(--muted);
    border-radius: 50%;
  }
</style>
