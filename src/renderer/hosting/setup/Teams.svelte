<!-- The teams of a show that has no class. -->
<script lang="ts">
  import { MOST_TEAMS } from '../../../engine/hosting/limits';
  import type { Team } from '../../../engine/hosting/plan';
  import { usualTeamName } from '../../../messages/teams';
  import Choice from '../../controls/Choice.svelte';
  import { say, t } from '../../words/words.svelte';
  import EmblemPicker from '../look/EmblemPicker.svelte';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const { teams } = $derived(planning.plan);
  const COUNTS = Array.from({ length: MOST_TEAMS }, (_, index) => [index + 1, index + 1] as const);

  function edit(team: number, changes: Partial<Team>): void {
    planning.change({ teams: teams.map((each, index) => (index === team ? { ...each, ...changes } : each)) });
  }
</script>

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
  {#each teams as { name, emblem }, team (team)}
    <li class="row">
      <EmblemPicker position={team} {name} {emblem} onchange={(picked) => edit(team, { emblem: picked })} />
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxlength="200"
        aria-label={t('team.nameOf', { number: team + 1 })}
        placeholder={say(usualTeamName(team))}
        bind:value={() => name, (typed) => edit(team, { name: typed })}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 1rem;
  }
  li {
    gap: 0.5rem;

    input {
      height: 2.4rem;
    }
  }
</style>
