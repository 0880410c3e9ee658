<!-- A number line. It is not drawn to scale, so that a small jump beside a large one can still be seen. -->
<script lang="ts">
  import type { NumberLine } from '../../../../../engine/questions/workings/working';
  import { change, signed } from '../../../../../messages/figures';
  import { say } from '../../../../words/words.svelte';

  const { diagram }: { diagram: NumberLine } = $props();
  const { stops } = $derived(diagram);
  const [LEFT, RIGHT, LINE] = [22, 378, 160];
  /** The shortest gap is drawn at least this share of the longest. */
  const LEAST_SHARE = 0.4;

  const inOrder = $derived([...new Set(stops)].sort((a, b) => a - b));
  const widths = $derived.by(() => {
    const gaps = inOrder.slice(1).map((stop, index) => stop - (inOrder[index] ?? 0));
    const shares = gaps.map((gap) => Math.max(LEAST_SHARE, gap / Math.max(...gaps)));
    const total = shares.reduce((sum, share) => sum + share, 0);
    return shares.map((share) => (share / total) * (RIGHT - LEFT));
  });
  const xOf = (stop: number): number =>
    widths.slice(0, inOrder.indexOf(stop)).reduce((x, width) => x + width, LEFT);

  const longest = $derived(Math.max(...stops.map((stop) => String(stop).length), 2));
  const size = $derived(Math.min(30, (Math.min(...widths) * 1.35) / longest));
  const jumps = $derived(
    stops.slice(1).map((to, index) => {
      const from = stops[index] ?? to;
      const [start, end] = [xOf(from), xOf(to)];
      const goesBack = Math.sign(to - from) !== Math.sign((stops[1] ?? 0) - (stops[0] ?? 0));
      const height = Math.min(goesBack ? 26 : 96, 14 + Math.abs(end - start) * 0.3);
      // A jump back is drawn under the line, clear of the one that it corrects.
      return { by: to - from, start, end, rise: goesBack ? -height : height };
    }),
  );
  const hasJumpBack = $derived(jumps.some(({ rise }) => rise < 0));
  const labelsAt = $derived(LINE + (hasJumpBack ? 92 : 16 + size));
</script>

<marker id="jump-end" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4" markerHeight="4" orient="auto">
  <path d="M0 0L10 5L0 10z" fill="context-stroke" />
</marker>
<path d="M0 {LINE}H400" stroke="currentColor" stroke-width="3" />
{#each inOrder as stop (stop)}
  <path
    d="M{xOf(stop)} {LINE - 8}V{hasJumpBack ? labelsAt - size : LINE + 8}"
    stroke="var(--muted)"
    stroke-width="2"
  />
  <text x={xOf(stop)} y={labelsAt} font-size={size}>{say(signed(stop))}</text>
{/each}
{#each jumps as { by, start, end, rise }, index (index)}
  {const colour = $derived(rise < 0 ? 'var(--second)' : 'var(--first)')}
  {const base = $derived(LINE - Math.sign(rise) * 6)}
  <path
    d="M{start} {base}Q{(start + end) / 2} {base - 2 * rise} {end} {base}"
    fill="none"
    stroke={colour}
    stroke-width="3"
    marker-end="url(#jump-end)"
  />
  <text
    x={(start + end) / 2}
    y={base - rise + (rise < 0 ? size * 0.9 : -10)}
    font-size={size * 0.9}
    fill={colour}
  >
    {say(change(by))}
  </text>
{/each}
