<!-- Asks which display the projector's window should open on, when there is more than one to choose from. -->
<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import type { DisplayChoice } from '../../../contract/hosting';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  const { displays }: { displays: DisplayChoice[] } = $props();

  function openOn(displayId: number): void {
    app.closeDialog();
    void app.accept(window.api.call('setProjector', { isOpen: true, displayId }));
  }
</script>

<Dialog onclose={app.closeDialog} title={t('display.title')} width={42}>
  {#each displays as { id, name, side, width, height }, index (id)}
    <button class="panel row" data-default-focus={index === 0 || undefined} onclick={() => openOn(id)}>
      <Monitor />
      <span>
        <strong>{t(`display.${side}`)}</strong>
        <span class="muted" translate="no">{name ? `${name} · ` : ''}{width} × {height}</span>
      </span>
    </button>
  {/each}
</Dialog>

<style>
  button {
    gap: 1.1rem;
    padding: 0.8rem 1.2rem;
    background: var(--raised);
    font-size: 2.2rem;
    text-align: left;

    &:hover {
      border-color: var(--text);
    }
  }
  span {
    display: grid;
    font-size: 1.1rem;
  }
  strong {
    font-size: 1.4rem;
  }
</style>
