<!-- Draws a diagram as large as fits its parent, in the middle. The parent must have a size of its own. -->
<script lang="ts">
  import { elementOf, viewBoxOf } from '../../diagrams/svg-elements';
  import { drawingOf } from '../../diagrams/table';
  import '../../diagrams/diagram.css';
  import type { Diagram } from '../../engine/questions/diagrams/diagram';
  import { currentWords, say } from './words.svelte';

  const { diagram }: { diagram: Diagram } = $props();
  const drawing = $derived(drawingOf(diagram, currentWords()));
</script>

<svg class="diagram" viewBox={viewBoxOf(drawing)} role="img" aria-label={say(drawing.description)}>
  {#each drawing.shapes.map(elementOf) as { tag, attributes, text }, index (index)}
    <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes}>{text}</svelte:element>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    contain: size;
  }
</style>
