<!-- The phones that wait to be let in. Their names are unchecked, so this is never part of what the room sees. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hand from '@lucide/svelte/icons/hand';
  import X from '@lucide/svelte/icons/x';
  import type { HostDoor } from '../../../../contract/phone-door';
  import type { Message } from '../../../../messages/message';
  import { focusDefault } from '../../../input/focus';
  import { app } from '../../../state/app.svelte';
  import { say, t } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';

  const { controller, waiting }: { controller: ConsoleController; waiting: HostDoor['waiting'] } = $props();
  let list = $state<HTMLElement>();
  let problem: Message | null = $state.raw(null);

  /** In the dialog the keyboard goes on to the next name. On the console it goes back, so that Space is still Next. */
  async function decide(id: string, isLetIn: boolean): Promise<void> {
    problem = await controller.enqueue(() => controller.changeDoor({ kind: 'admit', id, isLetIn }));
    const next = app.dialog && list?.querySelector('button');
    if (next) next.focus();
    else focusDefault();
  }
</script>

{#if waiting.length > 0}
  <div class="waiting stack">
    <h3 class="row"><Hand />{t('door.waiting', { count: waiting.length })}</h3>
    <ul class="scrolls" bind:this={list}>
      {#each waiting as { id, name } (id)}
        <li class="row">
          <span dir="auto" translate="no">{name}</span>
          <button
            class="button primary"
            aria-label={t('door.letIn', { name })}
            onclick={() => decide(id, true)}
          >
            <Check />{t('door.letInButton')}
          </button>
          <button class="button" aria-label={t('door.turnAway', { name })} onclick={() => decide(id, false)}>
            <X />{t('door.turnAwayButton')}
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}
{#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}

<style>
  .waiting {
    gap: 0.2rem;
    min-height: 0;
    padding: 0.6rem 0.4rem 0.4rem 0.8rem;
    border: 0.15rem solid var(--sky);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--sky) 14%, var(--panel));
  }
  h3 {
    gap: 0.4rem;
    color: var(--sky);
    font-size: 1.3rem;
    font-weight: 700;
    line-height: 1.15;
  }
  li {
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.35rem;
  }
  .button {
    padding: 0 0.8em;
  }
  /* The whole name is shown, because the host must read all of it before the room does. */
  span {
    flex: 1 1 12rem;
    min-width: 0;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
