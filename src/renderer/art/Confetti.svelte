<!-- Confetti that is fired from both lower corners. It lies behind everything but the backdrop, so it covers no words. -->
<script lang="ts">
  const COLOURS = ['var(--gold)', 'var(--gold-light)', 'var(--accent)', '#fff', 'var(--gold-deep)'];
  const BURSTS = 3;
  const pieces = Array.from({ length: 84 }, (_, index) => {
    const isLeft = index % 2 === 0;
    return {
      left: isLeft ? -2 : 102,
      delay: (index % BURSTS) * 0.55 + Math.random() * 0.2,
      across: (isLeft ? 1 : -1) * (4 + Math.random() * 26),
      up: -40 - Math.random() * 48,
      spin: Math.random() * 1800 - 900,
      colour: COLOURS[index % COLOURS.length],
    };
  });
  let falling = $state(pieces.length);
</script>

{#if falling > 0}
  <div aria-hidden="true" data-testid="confetti" onanimationend={() => falling--}>
    {#each pieces as { left, delay, across, up, spin, colour }, index (index)}
      <i
        style:left="{left}%"
        style:animation-delay="{delay}s"
        style:background={colour}
        style:--across="{across}vw"
        style:--up="{up}vh"
        style:--spin="{spin}deg"
      ></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 100%;
    width: 0.65rem;
    height: 1.2rem;
    animation: fly 3.2s;
  }
  @keyframes fly {
    from {
      animation-timing-function: cubic-bezier(0.1, 0.7, 0.4, 1);
    }
    24% {
      transform: translate(calc(var(--across) * 0.8), var(--up)) rotate(calc(var(--spin) * 0.3));
      animation-timing-function: cubic-bezier(0.4, 0, 0.8, 0.8);
    }
    to {
      transform: translate(var(--across), 2vh) rotate(var(--spin));
    }
  }
</style>
