<!-- The host's portrait and line. They stand over the ladder while the studio is not shown. -->
<script lang="ts">
  import { BODIES } from '../../../../art/people/bodies';
  import Portrait from '../../../../art/people/Portrait.svelte';
  import Bubble from '../../../../controls/Bubble.svelte';
  import { POSES, type Mood } from './mood';

  const { mood, line }: { mood: Mood; line: string } = $props();
</script>

<div class="corner">
  <Portrait body={BODIES.hostSideOn} pose={{ ...POSES[mood].host, lean: 0 }} />
  <Bubble from="left" largest={1.25}>{line}</Bubble>
</div>

<style>
  .corner {
    --portrait-size: 4.2rem;
    display: flex;
    flex: none;
    gap: 0.7rem;
    height: 5.6rem;

    > :global(svg) {
      align-self: center;
    }
  }
</style>
