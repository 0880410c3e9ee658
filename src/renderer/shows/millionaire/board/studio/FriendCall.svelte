<!-- The friend on the phone, with what they say. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../../../engine/millionaire/view';
  import type { Tip } from '../../../../../engine/questions/question';
  import { BODIES } from '../../../../art/people/bodies';
  import Portrait from '../../../../art/people/Portrait.svelte';
  import { STANDING } from '../../../../art/people/poses';
  import Bubble from '../../../../controls/Bubble.svelte';
  import Maths from '../../../../words/Maths.svelte';
  import { say, t } from '../../../../words/words.svelte';
  import { rewordedTip } from '../words';

  const { question, tip }: { question: AskedQuestion; tip: Tip } = $props();
  const reworded = $derived(rewordedTip(question));
</script>

<div class="call">
  <div class="row caller">
    <span class="ringing"><Portrait body={BODIES.friend} pose={STANDING.phoning} hasPhone /></span>
    <span class="title">{t('aid.friendTitle')}</span>
  </div>
  <div class="said">
    <Bubble from="above" largest={1.6}>
      {#if reworded}{say(reworded)}{:else}<Maths line={tip} />{/if}
    </Bubble>
  </div>
</div>

<style>
  .call {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.5rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    animation: pop 0.25s var(--ease);
  }
  .ringing {
    --accent: var(--caller-light);
    --glow: var(--caller-glow);
    animation: ring 0.14s 4;
  }
  .title {
    font-weight: 550;
    line-height: 1.1;
  }
  .said {
    display: flex;
    animation: pop 0.3s 0.5s var(--ease) backwards;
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
