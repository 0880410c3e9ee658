<!-- How many seats have a phone that is connected, or away, and how many have none. -->
<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { HostDoor } from '../../../../contract/phone-door';
  import { t } from '../../../words/words.svelte';

  const { seats }: { seats: HostDoor['seats'] } = $props();
  const KINDS = [
    ['here', Smartphone],
    ['away', WifiOff],
    ['none', null],
  ] as const;
</script>

<ul>
  {#each KINDS as [kind, Icon] (kind)}
    {const count = $derived(seats.filter(({ phone }) => phone === kind).length)}
    {#if count > 0 || kind === 'here'}
      <li class={['row', kind]}>
        {#if Icon}<Icon />{/if}{t(`door.count.${kind}`, { count })}
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1rem;
  }
  li {
    gap: 0.25rem;
  }
  .here {
    color: var(--right);
  }
  .away {
    color: var(--wrong);
  }
  .none {
    color: var(--muted);
  }
</style>
