<!-- The badges of some teams, or a count of individuals. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { Group } from '../../../../engine/hosting/debrief/debrief';
  import Badge from '../../teams/Badge.svelte';

  const { group }: { group: Group } = $props();
</script>

<span class="badges" aria-hidden="true">
  {#each group.teams as seat (seat.position)}
    <Badge {seat} />
  {:else}
    {#if group.count > 0}<strong class="row"><Users />{group.count}</strong>{/if}
  {/each}
</span>

<style>
  .badges {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    place-content: center;
  }
  strong {
    gap: 0.3em;
    font-size: calc(var(--badge, 2.2rem) * 0.8);
  }
</style>
