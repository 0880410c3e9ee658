<!-- The ring of light behind the two seats, for use inside an svg. -->
<script lang="ts">
  const id = $props.id();
  const SPOKES = Array.from({ length: 36 }, (_, index) => index * 10);
</script>

<radialGradient id="{id}-disc">
  <stop stop-color="#fff" />
  <stop offset="0.6" stop-color="var(--accent)" />
  <stop offset="1" stop-color="var(--glow)" />
</radialGradient>
<g transform="translate(0 222) scale(1.5 1.06)">
  <circle r="150" fill="url(#{id}-disc)" />
  <g fill="none" stroke="var(--wall)">
    <circle r="134" stroke-width="1.5" opacity="0.35" />
    <circle r="92" opacity="0.18" />
    {#each SPOKES as angle (angle)}<path d="M0 92V150" transform="rotate({angle})" opacity="0.16" />{/each}
  </g>
  <circle r="150" fill="none" stroke="var(--accent)" stroke-width="2" />
  <circle
    r="142"
    fill="none"
    stroke="#fff"
    stroke-width="3"
    stroke-dasharray="0 12.4"
    stroke-linecap="round"
  />
</g>
