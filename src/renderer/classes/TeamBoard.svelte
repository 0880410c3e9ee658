<!--
  A class's teams, side by side. A pupil moves by dragging, by choosing the name and then a team, or by the team's number
  key. Every team stays in sight and scrolls by itself, so that a drag can always reach it.
-->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import type { ShownClass } from '../../contract/classes';
  import { MOST_TEAMS } from '../../engine/hosting/limits';
  import Choice from '../controls/Choice.svelte';
  import { shortcutOf } from '../input/guards';
  import { say, t } from '../words/words.svelte';
  import { PupilDrag } from './pupil-drag.svelte';
  import { TeamEditor } from './team-editor.svelte';
  import TeamCard from './TeamCard.svelte';

  type Pupil = ShownClass['pupils'][number];
  const { schoolClass, onchange }: { schoolClass: ShownClass; onchange: (changed: ShownClass) => void } =
    $props();
  const { teams, pupils } = $derived(schoolClass);
  const COUNTS = Array.from({ length: MOST_TEAMS }, (_, index) => [index + 1, index + 1] as const);
  const MOST_ACROSS = 4;
  const hintId = $props.id();
  const editor = new TeamEditor(
    () => schoolClass,
    (changed) => onchange(changed),
  );
  const drag = new PupilDrag(move);
  const members = $derived(teams.map(({ memberIds }) => pupils.filter(({ id }) => memberIds.includes(id))));
  let board: HTMLElement | undefined = $state();

  function focusOn(pupil: Pupil | undefined): void {
    if (pupil) board?.querySelector<HTMLElement>(`[data-pupil="${CSS.escape(pupil.id)}"]`)?.focus();
  }

  async function move(pupil: Pupil, team: number): Promise<void> {
    await editor.move(pupil, team);
    await tick();
    focusOn(pupil);
  }

  /** Up and Down go through all the pupils in order. Left and Right go to the next team that has any. */
  function neighbourOf(pupil: Pupil, key: string): Pupil | undefined {
    const step = key === 'arrowup' || key === 'arrowleft' ? -1 : 1;
    const everyone = members.flat();
    if (key === 'arrowup' || key === 'arrowdown')
      return everyone.at((everyone.indexOf(pupil) + step) % everyone.length);
    const filled = members.filter(({ length }) => length > 0);
    const own = filled.findIndex((team) => team.includes(pupil));
    const next = filled.at((own + step) % filled.length);
    return next?.[filled[own]?.indexOf(pupil) ?? 0] ?? next?.at(-1);
  }

  function onkeydown(event: KeyboardEvent): void {
    const [key, target] = [shortcutOf(event), event.target as HTMLElement];
    // An emblem's dialog is inside the board, and keeps its own keys.
    if (!key || board?.querySelector('dialog')) return;
    const focused = pupils.find(({ id }) => id === target.dataset.pupil);
    const pupil = editor.picked ?? focused;
    if (key === 'escape' && (editor.picked ?? drag.held)) {
      focusOn(pupil);
      editor.picked = null;
      drag.cancel();
    } else if (pupil && /^\d$/.test(key)) void move(pupil, Number(key) - 1);
    else if (focused && key.startsWith('arrow')) focusOn(neighbourOf(focused, key));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="row tools">
  <span class="eyebrow" aria-hidden="true">{t('team.title')}</span>
  <Choice
    label={t('team.count')}
    hideLabel
    options={COUNTS}
    bind:value={() => teams.length, (count) => editor.regroup('team-count', count)}
  />
  <button type="button" class="button" data-repeats onclick={() => editor.regroup('deal', teams.length)}>
    <Shuffle />{t('classes.teams.deal')}
  </button>
  {#if editor.earlierTeams}
    <button type="button" class="button" onclick={() => editor.undo()}><Undo />{t('role.undo')}</button>
  {/if}
</div>
<!-- svelte-ignore a11y_no_static_element_interactions (the keys come from the buttons inside it) -->
<div
  class={['teams', { roomy: teams.length <= MOST_ACROSS }]}
  style:--across={teams.length > MOST_ACROSS ? Math.ceil(teams.length / 2) : teams.length}
  bind:this={board}
  {onkeydown}
>
  {#each teams as team, position (position)}
    <TeamCard
      {position}
      {team}
      members={members[position] ?? []}
      {editor}
      {drag}
      {hintId}
      onmove={(pupil) => move(pupil, position)}
    />
  {/each}
</div>
<div class="lines">
  <p id={hintId} class={editor.problem || editor.picked || editor.status ? 'unseen' : 'muted'}>
    {t('classes.teams.hint')}
  </p>
  <p role="status" class={{ problem: editor.problem }}>
    {#if editor.picked}{t('classes.teams.picked', { name: editor.picked.name })}{:else}{say(
        editor.problem ?? editor.status ?? '',
      )}{/if}
  </p>
</div>
{#if drag.held}
  <bdi class="held" aria-hidden="true" style:translate="{drag.held.x}px {drag.held.y}px">
    {drag.held.pupil.name}
  </bdi>
{/if}

<style>
  .tools {
    --segment-padding: 0.75em;
  }
  .teams {
    --name-size: 1rem;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.5rem;
    min-height: 0;
  }
  .roomy {
    --name-size: 1.3rem;
  }
  .lines {
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
  .held {
    position: fixed;
    inset: -1.6rem auto auto -1.5rem;
    z-index: 2;
    padding: 0.25rem 0.8rem;
    border-radius: 1rem;
    background: var(--light-fill);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 600;
    pointer-events: none;
  }
</style>
