<!-- Someone's own text. It stays text, in its own direction, apart from LaTeX between \( and \). -->
<script lang="ts">
  import { textAndMaths } from '../../engine/questions/packs/pack';

  const { text }: { text: string } = $props();

  function drawn(latex: string): (element: HTMLElement) => void {
    return (element) => {
      element.textContent = `\\(${latex}\\)`;
      void import('./maths').then(({ drawMaths }) => drawMaths(latex, element));
    };
  }
</script>

<span class={['prose', { code: /\n[ \t]+\S/.test(text) }]} dir="auto" translate="no">
  {#each textAndMaths(text) as part, index (index)}{#if part.isMaths}<span
        dir="ltr"
        {@attach drawn(part.text)}
      ></span>{:else}{part.text}{/if}{/each}
</span>

<style>
  .prose {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  /* Indented lines are a piece of code, whose meaning may depend on how they line up. */
  .code {
    display: inline-block;
    text-align: start;
    white-space: pre-wrap;
    word-spacing: 0.2em;
    tab-size: 4;
  }
</style>
