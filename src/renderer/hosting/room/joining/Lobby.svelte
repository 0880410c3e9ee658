<!-- How to join from a phone, and who has. A show with phones opens on this, and the host can bring it back. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Snippet } from 'svelte';
  import type { RoomDoor } from '../../../../contract/phone-door';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Arrivals from './Arrivals.svelte';
  import QrCode from './QrCode.svelte';
  import { howManyJoined } from './words';

  interface Props {
    /** The door is null for a moment, while the server starts. */
    door: RoomDoor | null;
    /** Something that the host should know about the network. */
    notice?: Snippet;
  }
  const { door, notice }: Props = $props();
  const host = $derived(door?.isLocked ? null : door?.host);
</script>

<section aria-label={t('join.title')}>
  <div class="scan">
    {#if door && host}
      <div class="square"><QrCode {host} code={door.code} /></div>
      <h2><Fitted largest={2.1}>{t('join.scan')}</Fitted></h2>
    {:else}
      <div class="panel stack square closed">
        {#if door?.isLocked}<Lock />{:else}<WifiOff />{/if}
        <p>{t(door?.isLocked ? 'join.locked' : 'join.notYet')}</p>
      </div>
    {/if}
  </div>
  {#if door && host}
    <dl class="panel">
      <div>
        <dt class="muted">{t('join.orGoTo')}</dt>
        <dd translate="no"><Fitted largest={2.9}>{host}</Fitted></dd>
      </div>
      <div>
        <dt class="muted">{t('join.code')}</dt>
        <dd class="code" translate="no"><Fitted largest={3.6}>{door.code}</Fitted></dd>
      </div>
    </dl>
  {/if}
  <div class={['people', { whole: !host }]}>
    {@render notice?.()}
    {#if door && door.arrived.length > 0}
      <p class="count">{say(howManyJoined(door))}</p>
      <Arrivals arrived={door.arrived} />
    {:else if host && !notice}
      <p class="stack muted nobody"><Smartphone />{t('join.nobody')}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 6.4rem minmax(0, 1fr) / 42% minmax(0, 1fr);
    gap: 0.5rem 1.4rem;
  }
  .scan {
    grid-area: 1 / 1 / 3;
    container-type: size;
  }
  .square {
    width: min(100cqw, 100cqh - 3.2rem);
    margin: 0 auto;
    aspect-ratio: 1;
  }
  h2 {
    display: flex;
    height: 3.2rem;
    text-align: center;
  }
  .closed {
    align-items: center;
    justify-content: center;
    padding: 2rem;
    color: var(--muted);
    font-size: 6rem;
    text-align: center;

    p {
      font-size: 2.2rem;
    }
  }
  dl {
    display: grid;
    grid-area: 1 / 2;
    grid-template-columns: minmax(0, 1fr) 12rem;
    gap: 1rem;
    padding: 0.5rem 1.3rem 0.2rem;

    div {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
  dt {
    font-size: 1.3rem;
    white-space: nowrap;
  }
  dd {
    display: flex;
    font-weight: 700;
    white-space: nowrap;
  }
  .code {
    color: var(--sky);
    letter-spacing: 0.08em;
  }
  .people {
    display: flex;
    flex-direction: column;
    grid-area: 2 / 2 / 3;
    gap: 0.5rem;

    > :global(ul:last-child) {
      flex: 1;
    }
  }
  .whole {
    grid-row-start: 1;
  }
  .count {
    font-size: 2.1rem;
    font-weight: 700;
  }
  .nobody {
    align-items: center;
    margin: auto;
    font-size: 1.8rem;
    text-align: center;

    :global(svg) {
      font-size: 4rem;
    }
  }
</style>
