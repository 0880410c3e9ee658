<!-- The six-sided shape behind a question or a choice. Its parent sets the colours --edge and --fill. -->
<script lang="ts">
  import './plate.css';
</script>

<span class="edge" aria-hidden="true"></span>
<span class="fill" aria-hidden="true"></span>

<style>
  span {
    position: absolute;
    z-index: -1;
    clip-path: polygon(
      0 50%,
      var(--point) 0,
      calc(100% - var(--point)) 0,
      100% 50%,
      calc(100% - var(--point)) 100%,
      var(--point) 100%
    );
  }
  .edge {
    inset: 0;
    background: var(--edge, linear-gradient(#d5dbff, var(--glow) 55%, var(--accent)));

    @media (forced-colors: active) {
      background: CanvasText;
    }
  }
  .fill {
    inset: 0.14rem 0.19rem;
    background: var(--fill, linear-gradient(var(--raised), var(--panel) 55%, var(--night)));

    @media (forced-colors: active) {
      background: Canvas;
    }
  }
</style>
