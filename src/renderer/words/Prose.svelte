<!--
  Draws text that a user has written. It is never read as HTML, and keeps its own direction. LaTeX between \( and \) is
  drawn as maths.
-->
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
  /* Text with indented lines is treated as program code, whose meaning may depend on its indentation. */
  .code {
    display: inline-block;
    text-align: start;
    white-space: pre-wrap;
    word-spacing: 0.2em;
    tab-size: 4;
  }
</style>
