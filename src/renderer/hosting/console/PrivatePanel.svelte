<!-- The part of the console that the room does not see: the entries beside the scene, and the next question below it. -->
<script lang="ts">
  import type { Secrets } from '../../../engine/hosting/modes/mode';
  import type { Prize } from '../../../engine/prize';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import Badge from '../teams/Badge.svelte';
  import TeamName from '../teams/TeamName.svelte';
  import { responseName } from '../teams/words';
  import { say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import MarkingGrid from './MarkingGrid.svelte';
  import { entryInCell } from './named-cell';
  import NameGrid from './NameGrid.svelte';
  import { panelLayoutOf } from './panel-layout';
  import Peek from './Peek.svelte';
  import DoorPanel from './phones/DoorPanel.svelte';
  import UpNext from './UpNext.svelte';

  const { controller, secrets }: { controller: ConsoleController; secrets: Secrets } = $props();
  const { suggestion, offer, responses } = $derived(secrets);
  const { scene, tieBreak, isIndividual, showsLobby, finger } = $derived(controller.hosted.room);
  const { door } = $derived(controller.hosted);
  const { size, hasNotes } = $derived(panelLayoutOf(controller));
  const rows = $derived(
    tieBreak?.seats.map((seat) => ({ ...seat, response: null, prize: null })) ?? controller.hosted.roll,
  );
  const guesses = $derived(
    rows.map(({ id, name, position }) => {
      const guess = responses?.[position];
      return { id, name, ...(guess && entryInCell(guess, null)) };
    }),
  );
</script>

{#snippet figure(caption: string, prize: Prize)}
  <p class="muted">{caption}</p>
  <p class="money figure"><PrizeName unit={scene.unit} {prize} largest={2.6} withValue isFitted /></p>
{/snippet}

{#snippet list()}
  <ul>
    {#each rows as seat (seat.id)}
      {const { position, name, response, prize } = $derived(seat)}
      {const said = $derived(responses?.[position] ?? response)}
      <li class={['row', { lit: rows.length > 1 && controller.team === position }]}>
        <Badge {seat} /><span class="name"><TeamName {name} largest={1.1} /></span>
        <strong class={{ money: !said }}>
          {#if said}<Fitted largest={1.2}>{say(responseName(said))}</Fitted>
          {:else if prize && scene.way !== 'everyone'}<PrizeName
              unit={scene.unit}
              {prize}
              largest={1.1}
              isFitted
            />{/if}
        </strong>
      </li>
    {/each}
  </ul>
{/snippet}

<section aria-label={t('console.private')}>
  <div class="entries">
    <p class="eyebrow" aria-hidden="true">{t('console.private')}</p>
    <div class="panel stack">
      {#if showsLobby || finger}
        {#if door}<DoorPanel {controller} {door} />{/if}
      {:else if size !== 'list' && tieBreak}
        <NameGrid
          label={t('guess.all')}
          cells={guesses}
          chosen={controller.seat?.id ?? null}
          ontap={(id) => controller.chooseTeam(rows.find((seat) => seat.id === id)?.position ?? -1)}
        />
      {:else if size !== 'list'}
        <MarkingGrid {controller} />
      {:else}
        {#if tieBreak || !isIndividual}
          {@render list()}
        {:else}
          <p class="muted">{t(door ? 'room.playing' : 'marking.playing', { count: rows.length })}</p>
        {/if}
        <Peek {controller} />
        {#if offer}
          {@render figure(t('offer.unannounced'), offer)}
        {:else if suggestion !== undefined}
          {@render figure(t('offer.suggested'), { amount: suggestion })}
        {/if}
      {/if}
    </div>
  </div>
  {#if hasNotes}
    <div class="notes stack">
      {#if size !== 'list'}<div class="panel stack answer"><Peek {controller} /></div>{/if}
      <UpNext question={secrets.upNext} />
    </div>
  {/if}
</section>

<style>
  /* The section lies over the scene's cell too, so only its parts take clicks. */
  section {
    display: grid;
    grid-area: 1 / 1 / 3 / 3;
    grid-template: subgrid / subgrid;
    pointer-events: none;

    > * {
      pointer-events: auto;
    }
  }
  .entries {
    display: grid;
    grid-area: 1 / 2 / 3;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }
  .notes {
    grid-area: 2 / 1;
    gap: 0.5rem;
    min-height: 0;
  }
  .panel {
    gap: 0.5rem;
    min-height: 0;
    padding: 0.6rem;
    border-radius: var(--radius);
  }
  .answer {
    flex: 1;
    justify-content: center;
    text-align: center;
  }
  li {
    --badge: 1.6rem;
    gap: 0.45rem;
    height: 2.35rem;
    padding: 0 0.35rem;
    border-radius: 0.5rem;

    .name {
      display: flex;
      flex: 1;
      align-self: stretch;
    }
    strong {
      display: flex;
      align-self: stretch;
      width: 4.6rem;
      text-align: right;
    }
  }
  .lit {
    background: var(--veil-strong);
  }
  .muted,
  .figure {
    text-align: center;
  }
  .muted {
    margin-top: 1rem;
  }
  .figure {
    display: flex;
    height: 6rem;
  }
</style>
