<!-- Individuals in Deal or No Deal, as counts and a bar. Only the one who opens the next case is named. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
  import type { RoomView } from '../../../../engine/hosting/view';
  import { message, type Message } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import TeamName from '../../teams/TeamName.svelte';

  const { room }: { room: RoomView<CasesScene> } = $props();
  const { scene, tally } = $derived(room);

  interface Part {
    name: Message;
    count: number;
    look: 'in' | 'taking' | 'locked' | 'waiting' | 'dealt';
  }

  const parts: Part[] = $derived.by(() => {
    const { phase, estimates, stillIn, dealt, atTheEnd } = scene;
    const { asked, responded, votes } = tally;
    if (estimates) return [{ name: message('estimate.count'), count: responded, look: 'in' }];
    const gone: Part = { name: message('crowd.dealt'), count: dealt, look: 'dealt' };
    if (scene.lastCases.length > 0)
      return [{ name: message('crowd.atTheEnd'), count: atTheEnd, look: 'in' }, gone];
    if (phase !== 'offer' && phase !== 'swap')
      return [{ name: message('room.stillIn'), count: stillIn, look: 'in' }, gone];
    const deciding: Part = { name: message('crowd.deciding'), count: asked - responded, look: 'waiting' };
    if (scene.decisions === 'secret')
      return [{ name: message('decisions.locked'), count: responded, look: 'locked' }, deciding, gone];
    const [take, stay] = phase === 'offer' ? (['deal', 'no-deal'] as const) : (['swap', 'keep'] as const);
    return [
      { name: message(`move.${take}`), count: votes[take] ?? 0, look: 'taking' },
      { name: message(`move.${stay}`), count: votes[stay] ?? 0, look: 'in' },
      deciding,
      gone,
    ];
  });
</script>

<div class="crowd">
  <ul>
    {#if tally.turn !== null && !scene.odds}
      <li class="turn">
        <span class="figure"><TeamName name={tally.turn} largest={2.3} /></span>
        <span class="name"><Fitted largest={1.25}>{t('crowd.opensNext')}</Fitted></span>
      </li>
    {/if}
    {#each parts as { name, count, look } (look)}
      <li class={[look, { turned: scene.decisions === 'shown' && (look === 'taking' || look === 'in') }]}>
        <strong class="figure">
          {#if look === 'locked'}<Lock />{/if}{count}
        </strong>
        <span class="name"><Fitted largest={1.25}>{say(name)}</Fitted></span>
      </li>
    {/each}
  </ul>
  {#if parts.length > 1}
    <div class="shares" aria-hidden="true">
      {#each parts.filter(({ count }) => count > 0) as { count, look } (look)}
        <i class={look} style:flex-grow={count}></i>
      {/each}
    </div>
  {/if}
</div>

<style>
  .crowd {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    min-width: 0;
  }
  ul {
    display: flex;
    gap: 0.45rem;
    justify-content: center;
  }
  li {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) 1.7rem / minmax(0, 1fr);
    max-width: 24rem;
    height: var(--card-height);
    padding: 0 0.5rem 0.15rem;
    border: var(--hairline) solid var(--line);
    border-top: 0.25rem solid var(--colour);
    border-radius: 0.6rem;
    background: var(--panel);
    text-align: center;
  }
  .in {
    --colour: var(--sky);
  }
  .taking {
    --colour: var(--paint-green);
  }
  .locked {
    --colour: var(--text);

    strong :global(svg) {
      margin-right: 0.3em;
      font-size: 0.6em;
    }
  }
  .turned {
    background: color-mix(in srgb, var(--colour) 18%, var(--panel));
    animation: turn-over 0.7s var(--ease);
  }
  .waiting {
    --colour: var(--muted);
  }
  .dealt {
    --colour: var(--paint-violet);
  }
  .turn {
    --colour: var(--gold);
    flex: 2;
    background: var(--raised);
  }
  .figure,
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  strong {
    color: var(--colour);
    font-size: 2.3rem;
    line-height: 1;
  }
  .shares {
    display: flex;
    gap: 0.15rem;
    height: 0.7rem;
  }
  i {
    border-radius: 0.35rem;
    background: var(--colour);
    forced-color-adjust: none;
  }
</style>
