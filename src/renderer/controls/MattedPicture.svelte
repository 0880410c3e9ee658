<!-- A picture on its mat, as large as the nearest CSS container allows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Picture } from '../../engine/questions/picture';
  import { t } from '../words/words.svelte';
  import { elementFor } from './picture-elements';
  import { chooseMat, hasDarkMat } from './pictures.svelte';

  const { picture, onmissing }: { picture: Picture; onmissing: () => void } = $props();
  const { file, width, height, alt } = $derived(picture);
  /** A picture that is no larger than this is probably drawn pixel by pixel, and smoothing would only blur it. */
  const LARGEST_BLOCKY = 64;

  function show(mat: HTMLElement): () => void {
    const image = elementFor(file);
    image.onload = () => chooseMat(file, image);
    if (image.complete) untrack(() => void chooseMat(file, image));
    image.onerror = () => onmissing();
    $effect(() => void (image.alt = alt.trim() || t('picture.undescribed')));
    mat.append(image);
    return () => {
      image.onload = image.onerror = null;
      image.remove();
    };
  }
</script>

<span
  class={{ dark: hasDarkMat(file), blocky: Math.max(width, height) <= LARGEST_BLOCKY }}
  style:--ratio={width / height}
  {@attach show}
></span>

<style>
  span {
    --border: min(0.35rem, 2cqmin);
    display: block;
    padding: var(--border);
    border-radius: calc(var(--border) * 1.5);
    background: var(--mat);
    forced-color-adjust: none;

    :global(img) {
      display: block;
      width: max(2.4rem, min(100cqw - 2 * var(--border), (100cqh - 2 * var(--border)) * var(--ratio)));
      height: max(2.4rem, min(100cqh - 2 * var(--border), (100cqw - 2 * var(--border)) / var(--ratio)));
      object-fit: contain;
    }
  }
  .dark {
    background: var(--dark-mat);
  }
  .blocky {
    image-rendering: pixelated;
  }
</style>
