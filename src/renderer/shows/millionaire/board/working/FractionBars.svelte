<script lang="ts">
  import type { FractionBars } from '../../../../../engine/questions/workings/working';

  const { diagram }: { diagram: FractionBars } = $props();
  const { bars, amount } = $derived(diagram);
  const [HEIGHT, PITCH] = [62, 84];
  /** Where there is no amount to share, each bar has its fraction beside it. */
  const left = $derived(amount === undefined ? 58 : 2);
  const width = $derived(398 - left);
  const top = $derived(130 - ((bars.length - 1) * PITCH + HEIGHT) / 2 + (amount === undefined ? 0 : 24));
</script>

{#if amount !== undefined}
  <path d="M{left} {top - 8}v-10h{width}v10" fill="none" stroke="var(--muted)" stroke-width="2" />
  <text x="200" y={top - 28} font-size="32">{amount}</text>
{/if}
{#each bars as { parts, shaded }, index (index)}
  {const y = $derived(top + index * PITCH)}
  {const each = $derived(width / parts)}
  {#each { length: parts }, part (part)}
    <rect
      x={left + part * each}
      {y}
      width={each}
      height={HEIGHT}
      fill={part < shaded ? 'var(--first)' : 'none'}
      stroke={part < shaded ? 'var(--panel)' : 'var(--muted)'}
      stroke-width="2"
    />
    {#if amount !== undefined}
      <text
        x={left + (part + 0.5) * each}
        y={y + HEIGHT / 2 + 9}
        font-size="26"
        fill={part < shaded ? 'var(--ink)' : undefined}
      >
        {amount / parts}
      </text>
    {/if}
  {/each}
  <rect x={left} {y} {width} height={HEIGHT} fill="none" stroke="var(--muted)" stroke-width="2" />
  {#if amount === undefined}
    <text x="24" y={y + 25} font-size="26">{shaded}</text>
    <path d="M7 {y + HEIGHT / 2}h34" stroke="currentColor" stroke-width="2" />
    <text x="24" y={y + 56} font-size="26">{parts}</text>
  {/if}
{/each}
