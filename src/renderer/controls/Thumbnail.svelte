<!-- A small copy of a question's picture, which fills its box. It loads only when it is scrolled into view. -->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import { pictureUrl } from '../../contract/media';
  import type { Picture } from '../../engine/questions/picture';

  const { picture }: { picture: Picture } = $props();
  let missingFile: string | undefined = $state();
</script>

<span class="thumbnail">
  {#if missingFile === picture.file}
    <ImageOff /><span class="unseen" translate="no">{picture.alt}</span>
  {:else}
    <img
      src={pictureUrl(picture)}
      alt={picture.alt}
      translate="no"
      loading="lazy"
      decoding="async"
      draggable="false"
      onerror={() => (missingFile = picture.file)}
    />
  {/if}
</span>

<style>
  .thumbnail {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: calc(1.4 * var(--thumbnail-height));
    height: var(--thumbnail-height);
  }
  /* The white ground keeps a black drawing on a transparent one visible. */
  img {
    max-width: 100%;
    max-height: 100%;
    border-radius: 0.2rem;
    background: #fff;
    box-shadow: 0 0 0 var(--hairline) var(--line);
  }
</style>
