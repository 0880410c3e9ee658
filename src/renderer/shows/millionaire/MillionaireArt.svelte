<!-- The drawing on Millionaire's card. Its parent supplies the `svg` element. -->
<script lang="ts">
  import { STANDARD_LADDER } from '../../../engine/millionaire/format';
  import { count } from '../../../messages/figures';
  import { say } from '../../words/words.svelte';
  import { prize } from './board/words';

  const PRIZES = STANDARD_LADDER.map((rung) => rung.prize);
  /** The prizes that are drawn: the first rung, the two safety nets, and one rung near the top. */
  const RUNGS = [1, 5, 10, 13].map((number) => (PRIZES[number - 1] ?? 0) / 100);
  const SIGNS = [
    ['+', 62, 62],
    ['×', 292, 48],
    ['−', 52, 206],
    ['÷', 296, 196],
  ] as const;
  const lozenge = (x: number, y: number, width: number, half: number): string =>
    `M${x} ${y}l${half} ${-half}h${width - 2 * half}l${half} ${half}l${-half} ${half}H${x + half}z`;
</script>

<g transform="translate(172 132)">
  <g fill="none" stroke="var(--accent)">
    <circle r="97" stroke-width="10" pathLength="48" stroke-dasharray="0.2 0.8" opacity="0.4" />
    <circle r="103" stroke-width="22" pathLength="12" stroke-dasharray="0.05 0.95" opacity="0.9" />
  </g>
  <circle r="80" fill="var(--glow)" opacity="0.45" />
  <circle r="69" fill="var(--panel)" stroke="var(--accent)" stroke-width="3" />
  <text y="-1" fill="#fff" font-size="39" font-weight="700" text-anchor="middle">7 × 8</text>
  <text y="38" fill="var(--sky)" font-size="32" font-weight="700" text-anchor="middle">= ?</text>
</g>
{#each SIGNS as [sign, x, y] (sign)}
  <text
    {x}
    y={y + 14}
    fill="var(--accent)"
    font-size="52"
    font-weight="600"
    text-anchor="middle"
    opacity="0.6"
  >
    {sign}
  </text>
{/each}
<ellipse cx="468" cy="54" rx="150" ry="62" fill="url(#shine)" />
{#each RUNGS as amount, index (amount)}
  {const x = $derived(338 + index * 11)}
  {const y = $derived(222 - index * 40)}
  <g opacity={0.55 + index * 0.15}>
    <path d={lozenge(x, y, 170, 15)} fill="var(--panel)" stroke="var(--accent)" stroke-width="1.5" />
    <text x={x + 85} y={y + 6} fill="var(--gold)" font-size="18" font-weight="600" text-anchor="middle">
      {say(count(amount))}
    </text>
  </g>
{/each}
<path d={lozenge(364, 54, 208, 21)} fill="url(#gold)" />
<text x="468" y="62" fill="var(--ink)" font-size="23" font-weight="750" text-anchor="middle">
  {say(prize(Math.max(...PRIZES)))}
</text>
