<!-- A light in the shape of a person, for each one playing. The lights fill from the left, so none stands for anyone in particular. -->
<script lang="ts">
  /** Once the answers are judged, the lit ones are those that were right. */
  const { count, lit, isJudged = false }: { count: number; lit: number; isJudged?: boolean } = $props();
  const MOST_IN_A_ROW = 34;
  const rows = $derived(Math.max(1, Math.ceil(count / MOST_IN_A_ROW)));
  /** In rem. A row is never wider than a full one, and a small group is drawn larger. */
  const size = $derived(
    rows > 2 ? 0.95 : rows > 1 ? 1.25 : Math.min(2.6, (MOST_IN_A_ROW * 1.5) / count - 0.25),
  );
</script>

<span
  class={{ isJudged }}
  aria-hidden="true"
  style:--across={Math.ceil(count / rows)}
  style:--size="{size}rem"
>
  {#each { length: count }, index (index)}<i class={{ lit: index < lit }}></i>{/each}
</span>

<style>
  span {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--across), var(--size));
    grid-auto-rows: var(--size);
    gap: 0.25rem;
  }
  i {
    background:
      radial-gradient(25% 25% at 50% 27%, currentColor 94%, transparent),
      radial-gradient(46% 43% at 50% 100%, currentColor 96%, transparent);
    color: var(--line);
    forced-color-adjust: none;
  }
  .lit {
    color: var(--sky);
    animation: pop 0.3s var(--ease);
  }
  .isJudged .lit {
    color: var(--right);
  }
</style>
