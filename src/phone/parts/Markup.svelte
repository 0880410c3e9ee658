<!-- Draws markup that main has made. The CSP refuses `style` attributes, but lets a script set the same styles. -->
<script lang="ts">
  import type { Html } from '../../contract/phones';

  const { html }: { html: Html } = $props();
  /** Each view repeats the markup, which is drawn again only when it differs. */
  const markup = $derived(html);

  function draw(parent: HTMLElement): void {
    parent.innerHTML = markup;
    for (const element of parent.querySelectorAll('[data-style]'))
      // Where there is no MathML, its elements have no style.
      if ('style' in element)
        (element.style as CSSStyleDeclaration).cssText = element.getAttribute('data-style') ?? '';
  }
</script>

<span translate="no" {@attach draw}></span>
