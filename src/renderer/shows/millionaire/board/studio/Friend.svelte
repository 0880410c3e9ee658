<!-- The friend's portrait. They are at home, under a warmer light than the studio's. -->
<script lang="ts">
  import { BODIES } from '../../../../art/people/bodies';
  import Portrait from '../../../../art/people/Portrait.svelte';
  import { SEATED } from '../../../../art/people/poses';
</script>

<span class="friend">
  <Portrait body={BODIES.friend} pose={SEATED.resting}>
    <path d="M-7-123q5-3 8 0l1 6-3 3q2 7 8 11l4-1 5 5q-1 5-7 5C-2-97-11-112-7-123z" class="receiver" />
    <path d="M25-113q3 5 0 10M31-117q5 9 0 18" class="voice" />
  </Portrait>
</span>

<style>
  .friend {
    --accent: #ffd9a8;
    --glow: #e8623c;
    display: inline-block;
    flex: none;
    vertical-align: middle;
    animation: ring 0.14s 4;
  }
  .receiver {
    fill: #fff;
  }
  .voice {
    fill: none;
    stroke: var(--silhouette);
    stroke-linecap: round;
    stroke-width: 2.2;
  }
  @keyframes ring {
    25% {
      transform: rotate(-8deg);
    }
    75% {
      transform: rotate(8deg);
    }
  }
</style>
