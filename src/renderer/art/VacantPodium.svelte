<!-- Three plinths under a spotlight, with a cup that nobody has won yet. -->
<script lang="ts">
  const id = $props.id();
  /** Each plinth's place, centre and top. */
  const PLINTHS = [
    [2, 100, 168],
    [3, 300, 182],
    [1, 200, 142],
  ] as const;
</script>

<svg viewBox="35 0 330 232" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color="var(--accent)" stop-opacity="0" />
    <stop offset="1" stop-color="var(--accent)" stop-opacity="0.35" />
  </linearGradient>
  <path d="M186 0h28l36 142H150z" fill="url(#{id})" />
  {#each PLINTHS as [place, x, top] (place)}
    <path d="M{x - 50} {top}V218a50 9 0 0 0 100 0V{top}z" fill="var(--raised)" stroke="var(--line)" />
    <ellipse cx={x} cy={top} rx="50" ry="9" fill={place === 1 ? 'var(--accent)' : 'var(--line)'} />
    <text {x} y={top / 2 + 127} fill="var(--text)" font-size="28" font-weight="750" text-anchor="middle">
      {place}
    </text>
  {/each}
  <path d="M174 72h-15q0 27 24 31M226 72h15q0 27-24 31" fill="none" stroke="#b9bfdc" stroke-width="6" />
  <path d="M172 60h56v24q0 24-22 29v13l13 7v9h-38v-9l13-7v-13q-22-5-22-29z" fill="url(#steel)" />
  <text x="200" y="97" fill="var(--ink)" font-size="34" font-weight="750" text-anchor="middle">?</text>
</svg>

<style>
  svg {
    display: block;
    align-self: end;
    width: 100%;
  }
</style>
