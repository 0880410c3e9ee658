<!-- A trophy, `--cup-size` wide, which fills with the colour `--paint` from the bottom up. A full one sparkles. -->
<script lang="ts">
  const { share }: { share: number } = $props();
  const id = $props.id();
  const BOWL = 'M16 8h32v15c0 11-7 18-16 18s-16-7-16-18z';
  /** The bowl is narrow at the bottom, so the first star fills more than its share, or it would not be seen. */
  const depth = $derived(share > 0 ? 6 + 27 * share : 0);
</script>

<svg class={{ full: share >= 1 }} viewBox="0 0 64 64" aria-hidden="true">
  <clipPath {id}><path d={BOWL} /></clipPath>
  <path class="handles" d="M16 13H8q-1 15 12 18M48 13h8q1 15-12 18" />
  <path class="metal" d="M29 40h6q0 8 6 11H23q6-3 6-11z" />
  <rect class="base" x="18" y="51" width="28" height="11" rx="2.5" />
  <rect class="metal" x="25" y="54.5" width="14" height="4" rx="1" />
  <path class="glass" d={BOWL} />
  <rect class="filling" y={41 - depth} width="64" height={depth} clip-path="url(#{id})" />
  <path class="handles" d={BOWL} />
  <path class="star" d="M32 15l2.5 5 5.5.800-4 3.9 1 5.5-5-2.6-5 2.6 1-5.5-4-3.9 5.5-.8z" />
  <rect class="metal" x="13" y="5" width="38" height="5" rx="2.5" />
  {#if share >= 1}<path
      class="star"
      d="M57 0l1.5 4L63 5.5 58.5 7 57 11l-1.5-4L51 5.5 55.5 4zM8 36l1.2 3.3 3.3 1.2-3.3 1.2L8 45l-1.2-3.3-3.3-1.2 3.3-1.2z"
    />{/if}
</svg>

<style>
  svg {
    --metal: color-mix(in srgb, var(--paint) 30%, #dfe0f7);
    display: block;
    flex: none;
    width: var(--cup-size, 2.4rem);
    height: var(--cup-size, 2.4rem);
    forced-color-adjust: none;
  }
  .full {
    --metal: color-mix(in srgb, var(--paint) 70%, #fff);
  }
  .handles {
    fill: none;
    stroke: var(--metal);
    stroke-width: 2.6;
    stroke-linejoin: round;
  }
  .metal {
    fill: var(--metal);
  }
  .base {
    fill: color-mix(in srgb, var(--paint) 50%, var(--ink));
  }
  .glass {
    fill: color-mix(in srgb, var(--paint) 18%, var(--panel));
  }
  .filling {
    fill: var(--paint);
  }
  .star {
    fill: #fff;
    opacity: 0.45;
  }
  .full .star {
    opacity: 1;
  }
</style>
