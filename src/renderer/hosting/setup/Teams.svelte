<!-- Who is playing: the teams or the contestant, and the class list. -->
<script lang="ts">
  import ListIcon from '@lucide/svelte/icons/clipboard-list';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MOST_TEAMS } from '../../../engine/hosting/limits';
  import { listOf } from '../../../messages/message';
  import { usualTeamName } from '../../../messages/teams';
  import Choice from '../../controls/Choice.svelte';
  import Field from '../../controls/Field.svelte';
  import { app } from '../../state/app.svelte';
  import NamesDialog from '../../pickers/NamesDialog.svelte';
  import Badge from '../teams/Badge.svelte';
  import { say, t } from '../../words/words.svelte';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const { way, teams, names, contestant } = $derived(planning.plan);
  const COUNTS = Array.from({ length: MOST_TEAMS }, (_, index) => [index + 1, index + 1] as const);

  function rename(team: number, name: string): void {
    planning.change({ teams: teams.map((each, index) => (index === team ? { ...each, name } : each)) });
  }

  async function useNames(_text: string, listed: string[]): Promise<null> {
    await planning.splitIntoTeams(teams.length, listed);
    return null;
  }
</script>

<section class="panel stack" aria-label={t('team.title')}>
  {#if way === 'hot-seat'}
    <Field
      label={t('host.contestant')}
      placeholder={t('host.wholeClass')}
      problem={null}
      bind:value={() => contestant, (contestant) => planning.change({ contestant })}
    />
  {:else}
    <Choice
      label={t('team.count')}
      options={COUNTS}
      bind:value={() => teams.length, (count) => planning.splitIntoTeams(count, names)}
    />
    <ul>
      {#each teams as { name, members }, team (team)}
        <li>
          <Badge {team} />
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            maxlength="200"
            aria-label={t('team.nameOf', { number: team + 1 })}
            placeholder={say(usualTeamName(team))}
            bind:value={() => name, (typed) => rename(team, typed)}
          />
          {#if members.length > 0}<bdi class="muted" translate="no">{say(listOf(members))}</bdi>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row list">
    <button class="button" onclick={() => (app.dialog = { name: 'host-names' })}>
      <ListIcon />{names.length > 0 ? t('team.listed', { count: names.length }) : t('team.pasteList')}
    </button>
    {#if names.length === 0 && planning.cleared}
      <button
        class="button"
        {@attach (button: HTMLElement) => button.focus()}
        onclick={() => planning.restoreNames()}
      >
        <Undo />{t('team.restoreList')}
      </button>
    {:else if names.length === 0}
      <p class="muted">{t(way === 'hot-seat' ? 'team.pickerAbout' : 'team.listAbout')}</p>
    {:else}
      {#if way !== 'hot-seat'}
        <button class="button" data-repeats onclick={() => planning.splitIntoTeams(teams.length, names)}>
          <Shuffle />{t('team.shuffle')}
        </button>
      {/if}
      <button
        class="button round quiet"
        aria-label={t('team.forgetList')}
        title={t('team.forgetList')}
        onclick={() => planning.clearNames()}
      >
        <Trash />
      </button>
    {/if}
  </div>
</section>
{#if app.dialog?.name === 'host-names'}
  <NamesDialog reader="readNames" action="team.useNames" listed={names} onaccept={useNames} />
{/if}

<style>
  section {
    gap: 0.7rem;
    padding: 1rem 1.4rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.25rem 1rem;
  }
  li {
    display: grid;
    grid-template: auto 1.15rem / auto minmax(0, 1fr);
    gap: 0 0.5rem;
    align-items: center;

    input {
      height: 2.4rem;
    }
    bdi {
      grid-column: 2;
      font-size: 0.92rem;
      line-height: 1.2;
    }
  }
  .list {
    gap: 0.5rem;
    margin-top: auto;

    p {
      font-size: 1rem;
      line-height: 1.15;
    }
  }
</style>
