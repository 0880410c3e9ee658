<!-- The Banker on the phone, seen against the blinds of an office. -->
<script lang="ts">
  const SLATS = Array.from({ length: 17 }, (_, index) => index * 14);
</script>

<svg viewBox="0 0 160 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <defs>
    <radialGradient id="office" cy="0.4" r="0.7">
      <stop stop-color="#ffb3a0" />
      <stop offset="0.45" stop-color="#e11d3c" />
      <stop offset="1" stop-color="#4a0914" />
    </radialGradient>
  </defs>
  <rect width="160" height="240" fill="url(#office)" />
  {#each SLATS as y (y)}<rect {y} width="160" height="3.5" fill="#2b060c" opacity="0.3" />{/each}
  <g fill="#0c0506">
    <!-- Hat, head, and shoulders. -->
    <path d="M59 78l4-24q2-8 10-6l9 2 9-2q8-2 10 6l4 24q15 2 17 7-14 7-40 7t-40-7q2-5 17-7z" />
    <path d="M61 86h42v16q0 15-9 24v14H70v-14q-9-9-9-24z" />
    <path d="M68 132h28l7 9 30 11q12 5 14 20l7 68H14l5-68q2-15 14-20l28-11z" />
    <!-- The receiver, and the arm that holds it. -->
    <path d="M59 93q-11-2-14 7-5 19 10 33 7 5 13-1l-5-10-5 2q-6-7-4-16l6-1z" />
    <path d="M43 108q-8 4-6 15l1 8L8 184q-5 16 10 19l18-5 19-62 1-18z" />
  </g>
  <g fill="#ffd9d0">
    <path d="M70 135l12 9-7 8zM94 135l-12 9 7 8z" opacity="0.85" />
    <path d="M108 176l15-2-5-7-3 4-4-4z" opacity="0.6" />
  </g>
  <path d="M82 145l4 6-2 4 5 33-7 10-7-10 5-33-2-4z" fill="#c4213f" />
  <path d="M60 72q22 6 44 0l1 6q-23 6-46 0z" fill="#7a1425" />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
