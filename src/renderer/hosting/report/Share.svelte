<!-- A share of right answers, as a bar in the colour of its band. The figure beside it says the same in words. -->
<script lang="ts">
  import type { Tally } from '../../../engine/learning/history';
  import { toneOf } from '../../../messages/report-words';

  const { tally }: { tally: Tally } = $props();
</script>

<span class={['share', toneOf(tally)]} aria-hidden="true">
  <i style:scale="{tally.right / tally.asked} 1"></i>
</span>

<style>
  .share {
    display: block;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--veil-strong);
    color: var(--right);
    forced-color-adjust: none;
  }
  .fair {
    color: var(--sky);
  }
  .poor {
    color: var(--wrong);
  }
  i {
    display: block;
    height: 100%;
    background: currentColor;
    transform-origin: left;
  }
</style>
