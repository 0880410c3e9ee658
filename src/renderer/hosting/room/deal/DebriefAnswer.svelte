<!-- The debrief's last step: the best choice on one side, and today's luck on the other. -->
<script lang="ts">
  import Clover from '@lucide/svelte/icons/clover';
  import Scale from '@lucide/svelte/icons/scale';
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import { findingsOf } from '../../../../messages/debrief';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say } from '../../../words/words.svelte';
  import GroupBadges from './GroupBadges.svelte';

  const { debrief }: { debrief: Debrief } = $props();
</script>

<div class="findings">
  {#each findingsOf(debrief) as { about, title, who, sentences } (about)}
    <div class={['finding', about]}>
      <h3 class="row">
        {#if about === 'choice'}<Scale />{:else}<Clover />{/if}{say(title)}
      </h3>
      <div class="who">
        {#if who}<GroupBadges group={who} />{/if}
      </div>
      <p>
        <Fitted largest={2.3}>
          {#each sentences as sentence, index (index)}<span class="sentence">{say(sentence)}</span>{/each}
        </Fitted>
      </p>
    </div>
  {/each}
</div>

<style>
  .findings {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: 1.2rem;
    padding-bottom: 0.6rem;
  }
  .finding {
    --colour: var(--sky);
    display: grid;
    grid-template: auto 6rem minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.8rem;
    padding: 1.2rem 1.6rem;
    border-top: 0.3rem solid var(--colour);
    border-radius: var(--radius);
    background:
      radial-gradient(60% 55% at 50% 7.5rem, transparent, var(--panel)),
      repeating-conic-gradient(
          at 50% 7.5rem,
          color-mix(in srgb, var(--colour) 30%, var(--panel)) 0 10deg,
          var(--panel) 0 20deg
        )
        var(--panel);
    text-align: center;
  }
  .luck {
    --colour: var(--paint-green);
  }
  h3 {
    justify-content: center;
    color: var(--colour);
    font-size: 2rem;
  }
  .who {
    --badge: 5.6rem;
    display: grid;

    &:has(:global(.badge:nth-child(5))) {
      --badge: 2.9rem;
    }
  }
  p {
    display: flex;
  }
  .sentence {
    display: block;
    font-weight: 650;
    overflow-wrap: anywhere;

    & + & {
      margin-top: 0.7em;
      font-size: 0.8em;
      font-weight: 400;
    }
  }
</style>
