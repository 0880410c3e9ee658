<!--
  Fills its parent, and finds by binary search the largest font size at which its text fits. Text that is too long even
  at the smallest size scrolls.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `largest` is the largest font size to use, in rem. */
  const { largest, children }: { largest: number; children: Snippet } = $props();
  const SMALLEST = 0.7;
  const PRECISION = 0.05;
  /**
   * The share of the height that the text may fill. The rest is spare, because text does not scale exactly with the
   * window.
   */
  const SLACK = 0.96;

  function fit(box: HTMLElement): () => void {
    const content = box.firstElementChild as HTMLElement;
    function fitsAt(size: number): boolean {
      box.style.fontSize = `${size}rem`;
      return content.offsetHeight <= box.clientHeight * SLACK && content.scrollWidth <= content.clientWidth;
    }
    function refit(): void {
      // Measure with no scroll bar. A bar would narrow the lines, and could make text overflow that otherwise fits.
      box.style.overflowY = 'hidden';
      let [fits, tooLarge] = [fitsAt(largest) ? largest : SMALLEST, largest];
      while (tooLarge - fits > PRECISION) {
        const middle = (fits + tooLarge) / 2;
        if (fitsAt(middle)) fits = middle;
        else tooLarge = middle;
      }
      if (!fitsAt(fits)) box.style.overflowY = 'auto';
    }
    const [resizes, changes] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resizes.observe(box);
    changes.observe(content, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }
</script>

<span class="fitted" {@attach fit}><span>{@render children()}</span></span>

<style>
  .fitted {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    align-self: stretch;
    overflow: hidden;
    contain: strict;
    line-height: 1.18;
  }
</style>
