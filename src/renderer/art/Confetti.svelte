<script lang="ts">
  const COLOURS = ['var(--gold)', 'var(--gold-light)', 'var(--accent)', '#fff', 'var(--gold-deep)'];
  const pieces = Array.from({ length: 70 }, (_, index) => ({
    left: Math.random() * 100,
    delay: Math.random() * 1.4,
    drift: Math.random() * 20 - 10,
    spin: Math.random() * 1400 - 700,
    colour: COLOURS[index % COLOURS.length],
  }));
  let falling = $state(pieces.length);
</script>

{#if falling > 0}
  <div aria-hidden="true" data-testid="confetti" onanimationend={() => falling--}>
    {#each pieces as { left, delay, drift, spin, colour }, index (index)}
      <i
        style:left="{left}%"
        style:animation-delay="{delay}s"
        style:background={colour}
        style:--drift="{drift}rem"
        style:--spin="{spin}deg"
      ></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -2rem;
    width: 0.6rem;
    height: 1.1rem;
    animation: fall 3s cubic-bezier(0.3, 0.2, 0.7, 0.8);
  }
  @keyframes fall {
    to {
      transform: translate(var(--drift), 108vh) rotate(var(--spin));
    }
  }
</style>
