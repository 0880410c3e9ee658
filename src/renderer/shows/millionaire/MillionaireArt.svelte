<!-- The drawing on Millionaire's card. Its parent supplies the `svg` element. -->
<script lang="ts">
  import { STANDARD_LADDER } from '../../../engine/millionaire/format';
  import { count } from '../../../messages/figures';
  import { paint, type Paint } from '../../art/paint';
  import { disc, figures, filled, INK, line, WHITE, type Shape } from '../../art/shapes';
  import Shapes from '../../art/Shapes.svelte';
  import { say } from '../../words/words.svelte';
  import { prize } from './board/words';

  const PRIZES = STANDARD_LADDER.map((rung) => rung.prize);
  /** The prizes that are drawn: the first rung, the two safety nets, and one rung near the top. */
  const RUNGS = [1, 5, 10, 13].map((number) => (PRIZES[number - 1] ?? 0) / 100);
  const SEA = '#1c63d6';
  /** The things that can be asked about, each on a disc: its colour, its centre, and its picture round (0, 0). */
  const SUBJECTS: [Paint, number, number, Shape[]][] = [
    ['orange', 70, 52, [figures('7×8', 0, 0, 23)]],
    [
      'blue',
      274,
      44,
      [
        disc(0, 0, 20, SEA),
        filled(
          'M-15-13q8-8 17-6l-4 8-7 3 2 6 8 4-2 9-5 7-3-12-7-8zM9-17q10 6 11 17l-6 10-4-10-6-3 6-6z',
          paint('green'),
        ),
      ],
    ],
    ['pink', 58, 200, [disc(0, 0, 13, INK), line('M-13 0q-14 8-8 11T3 4 21-11q-2-3-11 0', WHITE, 3.5)]],
    ['green', 272, 214, [figures('+', -8, -9, 32), figures('÷', 8, 7, 32)]],
  ];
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
  <text y="39" fill="#fff" font-size="112" font-weight="750" text-anchor="middle">?</text>
</g>
{#each SUBJECTS as [colour, x, y, shapes] (colour)}
  <g transform="translate({x} {y})">
    <circle r="31" fill={paint(colour)} stroke="var(--panel)" stroke-width="4" />
    <Shapes {shapes} />
  </g>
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
