<!-- One burst from behind the emblem at the head of the screen. It flies behind the words, and leaves nothing. -->
<script lang="ts">
  const PIECES = Array.from({ length: 44 }, (_, index) => {
    // The golden angle spreads any number of pieces evenly.
    const [angle, reach] = [index * 2.4, 6 + ((index * 7) % 11)];
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach, turn: 200 + index * 23 };
  });
</script>

<div aria-hidden="true">
  {#each PIECES as { x, y, turn }, index (index)}
    <i
      style:--x="{x}rem"
      style:--y="{y}rem"
      style:--turn="{turn}deg"
      style:background="var(--team-{(index % 7) + 1})"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: -1;
    inset: 0;
    overflow: hidden;
  }
  i {
    position: absolute;
    top: 8rem;
    left: 50%;
    width: 0.5rem;
    height: 0.85rem;
    border-radius: 0.12rem;
    opacity: 0;
    animation: burst 2.2s 0.1s cubic-bezier(0.1, 0.7, 0.4, 1);

    @media (min-aspect-ratio: 5/4) {
      top: 35%;
      left: 27%;
    }
  }
  @keyframes burst {
    from {
      opacity: 1;
    }
    45% {
      opacity: 1;
      transform: translate(var(--x), var(--y)) rotate(var(--turn));
      animation-timing-function: ease-in;
    }
    to {
      transform: translate(calc(var(--x) * 1.15), calc(var(--y) + 14rem)) rotate(calc(var(--turn) * 2));
    }
  }
</style>
