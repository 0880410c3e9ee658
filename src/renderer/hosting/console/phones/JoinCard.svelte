<!-- What a phone needs in order to join, small enough for the Phones dialog. A locked door has no code to scan. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { t } from '../../../words/words.svelte';
  import QrCode from '../../room/joining/QrCode.svelte';

  const { host, code, isLocked }: { host: string; code: string; isLocked: boolean } = $props();
</script>

<div class="panel lit row">
  <div class="picture">
    {#if isLocked}<Lock />{:else}<QrCode {host} {code} />{/if}
  </div>
  <dl>
    <dt class="eyebrow">{t('join.at')}</dt>
    <dd class="selectable" translate="no">{host}</dd>
    <dt class="eyebrow">{t('join.code')}</dt>
    <dd class="code" translate="no">{code}</dd>
  </dl>
</div>

<style>
  .panel {
    gap: 0.9rem;
    padding: 0.8rem;
    border-radius: var(--radius);
  }
  .picture {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    width: 7.6rem;
    height: 7.6rem;
    color: var(--muted);
    font-size: 3.4rem;
  }
  dl,
  dd {
    min-width: 0;
    margin: 0;
  }
  dd {
    font-size: 1.25rem;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  dd + dt {
    margin-top: 0.5rem;
  }
  .code {
    color: var(--sky);
    font-size: 2.3rem;
    font-weight: 750;
    letter-spacing: 0.08em;
    line-height: 1.1;
  }
</style>
