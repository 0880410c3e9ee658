<!-- The SVG gradients that other drawings refer to by id, such as `url(#gold)`. -->
<svg width="0" height="0" aria-hidden="true">
  <defs>
    <linearGradient id="steel" x2="0.25" y2="1">
      <stop stop-color="#fbfaf8" />
      <stop offset="0.5" stop-color="#cfcbc9" />
      <stop offset="1" stop-color="#9c9695" />
    </linearGradient>
    <linearGradient id="crimson" x2="0.25" y2="1">
      <stop stop-color="#ee3450" />
      <stop offset="1" stop-color="#8d0c23" />
    </linearGradient>
    <linearGradient id="gold" x2="0" y2="1">
      <stop stop-color="var(--gold-light)" />
      <stop offset="1" stop-color="var(--gold-deep)" />
    </linearGradient>
    <radialGradient id="shine">
      <stop stop-color="var(--gold)" stop-opacity="0.55" />
      <stop offset="1" stop-color="var(--gold)" stop-opacity="0" />
    </radialGradient>
  </defs>
</svg>

<style>
  svg {
    position: absolute;
  }
</style>
