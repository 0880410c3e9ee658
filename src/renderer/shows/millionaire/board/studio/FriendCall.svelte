<!-- The friend on the phone, with what they say. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../../../engine/millionaire/view';
  import type { Tip } from '../../../../../engine/questions/question';
  import Bubble from '../../../../controls/Bubble.svelte';
  import Maths from '../../../../words/Maths.svelte';
  import { say, t } from '../../../../words/words.svelte';
  import { rewordedTip } from '../words';
  import Friend from './Friend.svelte';

  const { question, tip }: { question: AskedQuestion; tip: Tip } = $props();
  const reworded = $derived(rewordedTip(question));
</script>

<div class="call">
  <div class="row">
    <Friend />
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
  .title {
    font-weight: 550;
    line-height: 1.1;
  }
  .said {
    display: flex;
    animation: pop 0.3s 0.5s var(--ease) backwards;
  }
</style>
