<!-- The QR code that takes a phone straight to the show. It is black on white in every theme, because cameras need that. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../../../words/words.svelte';

  const { host, code }: { host: string; code: string } = $props();
  /** The white margin that the standard asks for, in modules. */
  const QUIET_ZONE = 4;
  /** The least error correction gives the largest modules, which is what a phone at the back of a room needs. */
  const { size, data } = $derived(
    encode(`http://${host}/#${code}`, { ecc: 'L', boostEcc: true, border: QUIET_ZONE }),
  );
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t('join.qr')}>
  <rect width={size} height={size} rx="1.2" fill="white" />
  <path d={path} fill="black" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }
</style>
