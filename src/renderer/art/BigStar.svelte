<!-- A plump star, `--star-size` wide, which may have a number on it. -->
<script lang="ts">
  const { count, isEarned = true }: { count?: number; isEarned?: boolean } = $props();
</script>

<span class={{ earned: isEarned }} aria-hidden="true">
  <svg viewBox="0 0 48 48">
    <path d="M24 5l6.6 11.4 12.9 2.8-8.8 9.8 1.3 13.1L24 36.8l-12 5.3 1.3-13.1-8.8-9.8 12.9-2.8z" />
  </svg>
  {#if count !== undefined}<b class={{ long: count > 99 }}>{count}</b>{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    font-size: var(--star-size, 3rem);
    forced-color-adjust: none;

    > * {
      grid-area: 1 / 1;
    }
  }
  svg {
    width: 100%;
    overflow: visible;
    fill: var(--panel);
    stroke: color-mix(in srgb, var(--accent) 70%, var(--panel));
    stroke-width: 4;
    stroke-linejoin: round;
  }
  .earned svg {
    fill: var(--right);
    stroke: var(--right);
    stroke-width: 7;
  }
  b {
    padding-top: 0.15em;
    color: var(--ink);
    font-size: 0.42em;
    font-weight: 750;
    line-height: 1;
  }
  .long {
    font-size: 0.32em;
  }
</style>
