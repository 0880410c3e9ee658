<!-- The friend's portrait. They are at home, under a warmer light than the studio's. -->
<script lang="ts">
  import { BODIES } from '../../../../art/people/bodies';
  import Portrait from '../../../../art/people/Portrait.svelte';
  import { SEATED } from '../../../../art/people/poses';
</script>

<span class="friend">
  <Portrait body={BODIES.friend} pose={SEATED.resting}>
    <rect x="-4" y="-122" width="11" height="25" rx="3" transform="rotate(-26 1 -110)" />
    <path d="M-6-103q0-6 6-8l6-2q3 1 0 4l-3 2 7-2q3 2 0 4l3 1-2 7L33-68l-16 6L1-93q-7-3-7-10z" class="hand" />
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
  rect {
    fill: #fff;
  }
  .hand {
    fill: var(--silhouette);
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
