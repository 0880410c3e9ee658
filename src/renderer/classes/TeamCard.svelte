<!-- One team of a class: its emblem, its name and its members. A name is stored as it is typed. -->
<script lang="ts">
  import type { ShownClass } from '../../contract/classes';
  import type { ClassTeam } from '../../engine/classes/school-class';
  import { usualTeamName } from '../../messages/teams';
  import EmblemPicker from '../hosting/look/EmblemPicker.svelte';
  import { colourOf } from '../hosting/teams/colour';
  import { say, t } from '../words/words.svelte';
  import type { PupilDrag } from './pupil-drag.svelte';
  import type { TeamEditor } from './team-editor.svelte';

  type Pupil = ShownClass['pupils'][number];
  interface Props {
    position: number;
    team: ClassTeam;
    members: Pupil[];
    editor: TeamEditor;
    drag: PupilDrag;
    /** The id of the text that says how to move a pupil. */
    hintId: string;
    onmove: (pupil: Pupil) => void;
  }
  const { position, team, members, editor, drag, hintId, onmove }: Props = $props();
  const name = $derived(editor.nameOf(position));
  /** What is in the name's box while it is being edited. Main trims the stored name, which would eat a typed space. */
  let typed: string | null = $state(null);
  let focusedId: string | undefined = $state();
  /** Tab stops at one member of each team, and the arrow keys reach the others. */
  const tabStop = $derived(members.find(({ id }) => id === focusedId) ?? members[0]);

  function rename(text: string): void {
    typed = text;
    void editor.edit({ kind: 'name-team', team: position, name: text });
  }

  function pick({ detail }: MouseEvent, pupil: Pupil): void {
    const isByKey = detail === 0;
    if (isByKey || !drag.hasDragged) editor.picked = editor.picked?.id === pupil.id ? null : pupil;
  }
</script>

<div
  class={['team', { target: drag.held?.team === position }]}
  role="group"
  aria-label={t('classes.teams.group', { number: position + 1, team: name })}
  data-team={position}
  style:--team={colourOf(position)}
>
  <div class="row head">
    <EmblemPicker
      {position}
      emblem={team.emblem}
      name={say(name)}
      onchange={(emblem) => editor.edit({ kind: 'team-emblem', team: position, emblem })}
    />
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      maxlength="200"
      aria-label={t('team.nameOf', { number: position + 1 })}
      placeholder={say(usualTeamName(position))}
      bind:value={() => typed ?? team.name, rename}
      onblur={() => (typed = null)}
    />
  </div>
  <ul class="scrolls">
    {#each members as pupil (pupil.id)}
      <li>
        <button
          type="button"
          class={{ lifted: drag.held?.pupil.id === pupil.id }}
          title={pupil.name}
          tabindex={pupil === tabStop ? 0 : -1}
          aria-pressed={editor.picked?.id === pupil.id}
          aria-describedby={hintId}
          data-pupil={pupil.id}
          onfocus={() => (focusedId = pupil.id)}
          onclick={(event) => pick(event, pupil)}
          onpointerdown={(event) => drag.start(event, pupil)}
          onpointermove={(event) => drag.move(event)}
          onpointerup={(event) => drag.drop(event)}
          onpointercancel={() => drag.cancel()}
        >
          <bdi translate="no">{pupil.name}</bdi>
        </button>
      </li>
    {/each}
  </ul>
  {#if editor.picked && editor.teamOf(editor.picked.id) !== position}
    {const pupil = $derived(editor.picked)}
    <button
      type="button"
      class="row foot here"
      aria-keyshortcuts={String(position + 1)}
      onclick={() => onmove(pupil)}
    >
      <kbd aria-hidden="true">{position + 1}</kbd><span aria-hidden="true">{t('classes.teams.here')}</span>
      <span class="unseen">{t('classes.teams.moveTo', { name: pupil.name, team: name })}</span>
    </button>
  {:else}
    <p class="row foot muted"><kbd>{position + 1}</kbd>{t('classes.count', { count: members.length })}</p>
  {/if}
</div>

<style>
  .team {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0.4rem 0.15rem 0.2rem;
    border: var(--hairline) solid var(--line);
    border-top: 0.25rem solid var(--team);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--team) 8%, var(--panel));
  }
  .target {
    outline: 0.2rem solid var(--team);
    background: color-mix(in srgb, var(--team) 22%, var(--panel));
  }
  .head {
    gap: 0.45rem;
    padding-inline: 0.3rem;

    input {
      height: 2.4rem;
      padding-inline: 0.5rem;
      text-overflow: ellipsis;
    }
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    font-size: var(--name-size);
    align-content: start;
    padding: 0.4rem 0.3rem 0.2rem;
  }
  li {
    display: flex;
    max-width: 100%;

    button {
      min-width: max(24px, 2.4rem);
      height: max(24px, 1.8em);
      padding: 0 0.6em;
      border: var(--hairline) solid transparent;
      border-radius: 1em;
      outline-offset: 0;
      background: var(--veil-strong);
      cursor: grab;
      touch-action: none;
    }
    [aria-pressed='true'] {
      background: var(--light-fill);
      color: var(--ink);
    }
  }
  .lifted {
    opacity: 0.35;
  }
  .foot {
    gap: 0.45rem;
    height: max(24px, 1.9rem);
    padding-inline: 0.35rem;
    border-radius: 0.6rem;
    font-size: 0.95rem;
    white-space: nowrap;
  }
  .here {
    background: var(--team);
    color: var(--ink);
    font-weight: 650;
  }
</style>
