<!-- Who is playing: the teams or the contestant, and the class list. -->
<script lang="ts">
  import { MOST_TEAMS } from '../../../engine/hosting/limits';
  import { usualTeamName } from '../../../messages/teams';
  import Choice from '../../controls/Choice.svelte';
  import Field from '../../controls/Field.svelte';
  import Badge from '../teams/Badge.svelte';
  import { say, t } from '../../words/words.svelte';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const { way, teams, contestant } = $derived(planning.plan);
  const COUNTS = Array.from({ length: MOST_TEAMS }, (_, index) => [index + 1, index + 1] as const);

  function rename(team: number, name: string): void {
    planning.change({ teams: teams.map((each, index) => (index === team ? { ...each, name } : each)) });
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
      bind:value={
        () => teams.length,
        (count) =>
          planning.change({ teams: Array.from({ length: count }, (_, team) => teams[team] ?? { name: '' }) })
      }
    />
    <ul>
      {#each teams as { name }, team (team)}
        <li>
          <Badge seat={{ position: team, emblem: teams[team]?.emblem }} />
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            maxlength="200"
            aria-label={t('team.nameOf', { number: team + 1 })}
            placeholder={say(usualTeamName(team))}
            bind:value={() => name, (typed) => rename(team, typed)}
          />
        </li>
      {/each}
    </ul>
  {/if}
</section>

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
  }
</style>
