<!-- A picture on its disc, which is `--art-size` wide. -->
<script lang="ts">
  import type { DiscPicture } from './disc-picture';
  import { paint } from './paint';
  import Shapes from './Shapes.svelte';

  const { picture }: { picture: DiscPicture } = $props();
</script>

<svg class="disc-art" viewBox="0 0 64 64" aria-hidden="true" style:--paint={paint(picture.paint)}>
  <Shapes shapes={picture.shapes} />
</svg>

<style>
  svg {
    --size: var(--art-size, 2.2rem);
    display: block;
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: linear-gradient(color-mix(in srgb, var(--paint) 75%, #fff), var(--paint) 60%);
    box-shadow: 0 calc(var(--size) * 0.06) 0 color-mix(in srgb, var(--paint) 55%, var(--ink));
    forced-color-adjust: none;
  }
</style>
