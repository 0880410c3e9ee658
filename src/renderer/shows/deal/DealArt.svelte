<script lang="ts">
  import { AMOUNTS } from '../../../engine/deal/money-board';
  import Briefcase from '../../art/Briefcase.svelte';
  import { say } from '../../words/words.svelte';
  import { AMOUNT_ROOM, cash } from './board/words';

  /** Each case's number, x, y and scale. The cases at the back come first. */
  const CASES = [
    [3, 40, 42, 0.7],
    [11, 118, 42, 0.7],
    [19, 412, 42, 0.7],
    [24, 490, 42, 0.7],
    [7, 52, 134, 1.15],
    [26, 433, 134, 1.15],
  ] as const;
  const top = $derived(say(cash(Math.max(...AMOUNTS))));
</script>

<path d="M30 95h540v7H30z" fill="var(--glow)" opacity="0.5" />
<path d="M10 223h580v8H10z" fill="var(--glow)" opacity="0.8" />
{#each CASES as [number, x, y, scale] (number)}
  <g transform="translate({x} {y}) scale({scale})" opacity={scale < 1 ? 0.6 : 1}><Briefcase {number} /></g>
{/each}
<ellipse cx="300" cy="130" rx="190" ry="130" fill="url(#shine)" />
<rect x="198" y="58" width="204" height="122" rx="13" fill="url(#steel)" />
<rect x="208" y="68" width="184" height="102" rx="7" fill="#1c0d0f" />
<text
  x="300"
  y="131"
  fill="url(#gold)"
  font-size={31 * Math.min(1, AMOUNT_ROOM / top.length)}
  font-weight="750"
  text-anchor="middle"
>
  {top}
</text>
<path d="M202 180h196l22 34H180z" fill="url(#steel)" />
<path d="M210 184h180l16 25H194z" fill="url(#crimson)" />
<rect x="180" y="213" width="240" height="22" rx="5" fill="url(#steel)" />
<path d="M276 228v8q0 7 7 7h34q7 0 7-7v-8" fill="none" stroke="#8f8988" stroke-width="6" />
<path d="M216 213h20v11h-20zM364 213h20v11h-20z" fill="#6d6564" />
