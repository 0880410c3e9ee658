<!-- The crowd and the bunting along the top of the race. -->
<script lang="ts">
  import FrontRow from '../../../podium/FrontRow.svelte';
  import { colourOf } from '../../teams/colour';

  const SWAGS = [0, 320, 640, 960, 1280];
  const FLAGS = Array.from({ length: 7 }, (_, index) => index + 1);
</script>

<div>
  <FrontRow isCheering />
  <svg viewBox="0 0 1600 60" aria-hidden="true">
    {#each SWAGS as x, swag (x)}
      <path d="M{x} 0q160 44 320 0" fill="none" stroke="var(--accent)" stroke-width="1.5" />
      {#each FLAGS as flag (flag)}
        <path
          d="M-13 0h26L0 26z"
          transform="translate({x + flag * 40} {(flag * (8 - flag) * 22) / 16}) rotate({(4 - flag) * 4})"
          fill={colourOf(flag + swag * 3)}
        />
      {/each}
    {/each}
  </svg>
</div>

<style>
  div {
    --row-height: min(80cqh, 7.5cqw);
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: linear-gradient(var(--wall), color-mix(in srgb, var(--glow) 70%, var(--wall)));
    container-type: size;

    @media (forced-colors: active) {
      display: none;
    }
  }
  svg {
    position: absolute;
  }
</style>
