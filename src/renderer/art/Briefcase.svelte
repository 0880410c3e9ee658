<!-- One closed case, drawn in a box of 100 by 80. It must be placed inside an svg element. -->
<script lang="ts">
  const { number, isCrimson = false }: { number?: number | null; isCrimson?: boolean } = $props();
</script>

<ellipse cx="50" cy="77" rx="47" ry="3" opacity="0.5" />
<path d="M36 15v-6q0-5 5-5h18q5 0 5 5v6" fill="none" stroke="#8f8988" stroke-width="4.5" />
<path d="M20 10h10v6H20zM70 10h10v6H70z" fill="#b9b4b2" />
<rect x="3" y="14" width="94" height="62" rx="7" fill="url(#{isCrimson ? 'crimson' : 'steel'})" />
<rect x="8.5" y="19.5" width="83" height="51" rx="3.5" fill="none" stroke="#000" stroke-opacity="0.17" />
<path
  d="M3 27v-6q0-7 7-7h6zM97 27v-6q0-7-7-7h-6zM3 63v6q0 7 7 7h6zM97 63v6q0 7-7 7h-6z"
  fill="#2a1d1d"
  opacity="0.4"
/>
{#if number}
  <text
    x="50"
    y="58"
    fill={isCrimson ? '#fff' : '#211617'}
    font-size="37"
    font-weight="700"
    text-anchor="middle"
  >
    {number}
  </text>
{/if}
