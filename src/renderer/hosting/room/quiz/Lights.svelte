<!-- A light for each person. The lights fill from the left, so none stands for anyone in particular. -->
<script lang="ts">
  /** Once the answers are judged, the lit ones are those that were right. */
  const { count, lit, isJudged = false }: { count: number; lit: number; isJudged?: boolean } = $props();
  const MOST_IN_A_ROW = 34;
  const rows = $derived(Math.max(1, Math.ceil(count / MOST_IN_A_ROW)));
</script>

<span
  class={{ isJudged }}
  aria-hidden="true"
  style:--across={Math.ceil(count / rows)}
  style:--size="{rows > 2 ? 0.95 : 1.25}rem"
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
    border: var(--hairline) solid var(--line);
    border-radius: 50%;
    background: var(--panel);
    forced-color-adjust: none;
  }
  .lit {
    background: var(--sky);
    animation: pop 0.3s var(--ease);
  }
  .isJudged .lit {
    background: var(--right);
  }
</style>
