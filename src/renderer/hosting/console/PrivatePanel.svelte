<!-- The part of the console that the room does not see: the entries beside the scene, and the next question below it. -->
<script lang="ts">
  import type { Secrets } from '../../../engine/hosting/modes/mode';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import Entries from './Entries.svelte';
  import MarkingGrid from './MarkingGrid.svelte';
  import { entryInCell } from './named-cell';
  import NameGrid from './NameGrid.svelte';
  import { panelLayoutOf } from './panel-layout';
  import Peek from './Peek.svelte';
  import DoorPanel from './phones/DoorPanel.svelte';
  import Spread from './Spread.svelte';
  import UpNext from './UpNext.svelte';

  const { controller, secrets }: { controller: ConsoleController; secrets: Secrets } = $props();
  const { responses } = $derived(secrets);
  const { scene, tieBreak, tally, showsLobby, finger } = $derived(controller.hosted.room);
  const { door } = $derived(controller.hosted);
  const { size, hasNotes } = $derived(panelLayoutOf(controller));
  const rows = $derived(tieBreak?.seats ?? []);
  const guesses = $derived(
    rows.map(({ id, name, position }) => {
      const guess = responses?.[position];
      return { id, name, ...(guess && entryInCell(guess, null)) };
    }),
  );
</script>

{#snippet spread()}
  {#if 'question' in scene && !controller.isPeeking && (size === 'list' || (door && !('answer' in scene.question)))}
    <Spread question={scene.question} {responses} />
  {/if}
{/snippet}

<section aria-label={t('console.private')}>
  <div class="entries">
    <p class="eyebrow" aria-hidden="true">{t('console.private')}</p>
    <div class="panel stack">
      {#if showsLobby || finger}
        {#if door}<DoorPanel {controller} {door} />{/if}
      {:else if tieBreak}
        <NameGrid
          label={t('guess.all')}
          cells={guesses}
          chosen={controller.seat?.id ?? null}
          ontap={(id) => controller.chooseTeam(rows.find((seat) => seat.id === id)?.position ?? -1)}
        />
      {:else if size !== 'list'}
        <MarkingGrid {controller} />
      {:else}
        <p class="count" hidden={controller.isPeeking}>
          {t('room.answered', { count: tally.responded, asked: tally.asked })}
        </p>
        <Entries {controller} {secrets} />
        {@render spread()}
        <Peek {controller} />
      {/if}
    </div>
  </div>
  {#if hasNotes}
    <div class="notes stack">
      {#if size !== 'list'}<div class="panel stack answer">{@render spread()}<Peek {controller} /></div>{/if}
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
  .count {
    font-size: 1.3rem;
    font-weight: 650;
    text-align: center;
  }
</style>
