<!-- Lets the player choose what to play. The choices are remembered only when a game is started. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Ticket from '@lucide/svelte/icons/ticket';
  import { untrack } from 'svelte';
  import type { Setup } from '../../../engine/records/setup';
  import type { Show } from '../../../engine/show-ids';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import More from '../../controls/More.svelte';
  import { app } from '../../state/app.svelte';
  import { tryStartGame } from '../../state/games.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import { keptDraft } from '../../state/drafts.svelte';
  import PackPicker from '../../pickers/PackPicker.svelte';
  import TopicPicker from '../../pickers/TopicPicker.svelte';
  import VariantPicker from '../../pickers/VariantPicker.svelte';
  import { uiOf } from '../../shows/table';
  import { t } from '../../words/words.svelte';

  const { show }: { show: Show } = $props();
  const { OwnOptions, MoreOptions } = $derived(uiOf(show));

  let choice = $state.raw(untrack(() => app.lobby.shows[show].chosen));
  const { setup } = $derived(choice);
  const topics = $derived('topics' in setup.options ? setup.options.topics : null);
  let added: object = {};
  const draft = keptDraft(`options/${untrack(() => show)}`, { seed: '' });
  let showsMore = $state(draft.isChanged);
  let problem: Message | null = $state.raw(null);

  /** Sets the ticked topics. It ignores an empty list, because a game needs at least one topic. */
  function tick(ticked: readonly string[]): void {
    if (ticked.length > 0)
      choice = {
        ...choice,
        setup: { show: 'millionaire', options: { mode: 'topics', topics: [...ticked] } },
      };
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const change = { [show]: setup.options, ...(topics && { topics }) };
    const { seed } = draft.typed;
    const played = { ...setup, options: { ...setup.options, ...added } } as Setup;
    problem = await tryStartGame(
      seed.trim() ? { from: 'seed', setup: played, seed } : { from: 'random', setup: played },
    );
    if (problem) return void (showsMore = true);
    draft.forget();
    await app.remember(change);
  }
</script>

<Dialog onclose={app.closeDialog} title={t(`${show}.name`)} width={topics ? 68 : 50}>
  <form class="stack" {onsubmit}>
    <VariantPicker bind:choice />
    <PackPicker bind:choice />
    {#if topics}
      <TopicPicker bind:ticked={() => topics, tick} />
    {:else}
      <p class="muted about">{t(`${choice.variant}.about`)}</p>
    {/if}
    <OwnOptions onchange={(options) => (added = options)} />
    <More bind:isOpen={showsMore}>
      <MoreOptions bind:setup={() => setup, (changed) => (choice = { ...choice, setup: changed })} />
      <Field
        label={t('label.seed')}
        placeholder={t('options.seedHint')}
        bind:value={draft.typed.seed}
        bind:problem
      >
        <button type="button" class="button" onclick={() => runMenuCommand('code')}>
          <Ticket />{t('code.open')}
        </button>
      </Field>
    </More>
    <button class="button primary large" data-default-focus>
      <Play fill="currentColor" />{t('action.start')}
    </button>
  </form>
</Dialog>

<style>
  form {
    gap: 0.8rem;
  }
  .about {
    min-height: 2.6em;
  }
</style>
