<!-- An event's picture, whole, as high as `--picture-height` and `--picture-width` allow. A missing file leaves no gap. -->
<script lang="ts">
  import { pictureUrl } from '../../../contract/media';
  import type { Picture } from '../../../engine/questions/picture';
  import { chooseMat, hasDarkMat } from '../../controls/pictures.svelte';

  const { picture }: { picture: Picture } = $props();
  let missingFile: string | undefined = $state();
</script>

{#if missingFile !== picture.file}
  <img
    class={{ dark: hasDarkMat(picture.file) }}
    src={pictureUrl(picture)}
    alt={picture.alt}
    draggable="false"
    style:--ratio={picture.width / picture.height}
    onload={({ currentTarget }) => chooseMat(picture.file, currentTarget as HTMLImageElement)}
    onerror={() => (missingFile = picture.file)}
  />
{/if}

<style>
  img {
    flex: none;
    width: min(var(--picture-width), var(--picture-height) * var(--ratio));
    height: min(var(--picture-height), var(--picture-width) / var(--ratio));
    border-radius: calc(0.2rem + var(--picture-height) / 28);
    background: var(--mat);
    box-shadow:
      0 0 0 calc(var(--hairline) + var(--picture-height) / 120) var(--accent),
      0 0 calc(var(--picture-height) / 4) color-mix(in srgb, var(--glow) 45%, transparent);
    forced-color-adjust: none;
  }
  .dark {
    background: var(--dark-mat);
  }
</style>
