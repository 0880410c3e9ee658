<!-- The private part of the console as one strip under the scene, for when there is too little in it to fill a panel. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Secrets } from '../../../engine/hosting/modes/mode';
  import type { Prize } from '../../../engine/prize';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import Entries from './Entries.svelte';
  import { panelLayoutOf } from './panel-layout';
  import Peek from './Peek.svelte';
  import DoorPanel from './phones/DoorPanel.svelte';
  import UpNext from './UpNext.svelte';

  const { controller, secrets }: { controller: ConsoleController; secrets: Secrets } = $props();
  const { room, door, roll } = $derived(controller.hosted);
  const { hasNotes } = $derived(panelLayoutOf(controller));
  /** The scene has the teams' cards, so the strip lists the teams only when it can tell more than they do. */
  const knowsMore = $derived.by(() => {
    const { scene, podium, tieBreak } = room;
    if (tieBreak) return true;
    if (podium) return podium.named.length < roll.length;
    return scene.way !== 'deal' || scene.decisions === 'secret' || scene.estimates === 'open';
  });
</script>

{#snippet figure(caption: string, prize: Prize)}
  <p class="caption">{caption}</p>
  <p class="money"><PrizeName unit={room.scene.unit} {prize} largest={2.6} withValue isFitted /></p>
{/snippet}

<section class="panel" aria-label={t('console.private')}>
  <p class="row muted label" aria-hidden="true">
    <EyeOff /><Fitted largest={1}>{t('console.private')}</Fitted>
  </p>
  {#if room.showsLobby || room.finger}
    {#if door}<div class="row door"><DoorPanel {controller} {door} /></div>{/if}
  {:else if hasNotes}
    {#if secrets.peek}<div class="row peek"><Peek {controller} /></div>{/if}
    <UpNext question={secrets.upNext} />
  {:else if secrets.offer}
    {@render figure(t('offer.unannounced'), secrets.offer)}
  {:else if secrets.suggestion !== undefined}
    {@render figure(t('offer.suggested'), { amount: secrets.suggestion })}
  {:else if !room.isIndividual && !knowsMore}
    <p class="muted no-secrets">{t('console.noSecrets')}</p>
  {:else if room.tieBreak || !room.isIndividual}
    <Entries {controller} {secrets} isAcross />
  {:else}
    <p class="caption">{t(door ? 'room.playing' : 'marking.playing', { count: roll.length })}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.25rem 0.3rem 0.25rem 0.8rem;
    border-radius: var(--radius);
  }
  .label {
    flex: 0 0 6.6rem;
    gap: 0.5rem;
  }
  section:has(.no-secrets) .label {
    flex-basis: 12rem;
  }
  .no-secrets {
    align-self: center;
    margin: 0 0.8rem 0 auto;
    font-size: 1rem;
  }
  .door {
    flex: 1;
    gap: 1.5rem;
  }
  .peek:has(:global(.fitted)) {
    flex: 1.6;
  }
  .caption {
    align-self: center;
    margin-left: 1rem;
    font-size: 1.4rem;
  }
  .money {
    display: flex;
    flex: 1;
  }
</style>
