<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { VariantChoice } from '../../../contract/replies';
  import type { Show } from '../../../engine/show-ids';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import { app } from '../../shell/app.svelte';
  import PackPicker from '../../shell/PackPicker.svelte';
  import VariantPicker from '../../shell/VariantPicker.svelte';
  import { kitOf } from '../../shows/table';
  import { t } from '../../words/words.svelte';
  import ChosenTopics from './ChosenTopics.svelte';

  const { show }: { show: Show } = $props();
  const { MoreOptions } = $derived(kitOf(show));

  const { chosen } = $derived(app.lobby.shows[show]);
  const { setup } = $derived(chosen);
  const topics = $derived('topics' in setup.options ? setup.options.topics : null);
  let seed = $state('');
  let problem: Message | null = $state.raw(null);

  const remember = (picked: VariantChoice): void => void app.remember({ [show]: picked.setup.options });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await app.tryStart(seed.trim() ? { from: 'seed', setup, seed } : { from: 'random', setup });
  }
</script>

<Dialog onclose={app.closeDialog} title={t(`${show}.name`)} width={topics ? 68 : 44}>
  <form class="stack" {onsubmit}>
    <VariantPicker bind:choice={() => chosen, remember} />
    <PackPicker bind:choice={() => chosen, remember} />
    {#if topics}
      <ChosenTopics {topics} />
    {:else}
      <p class="muted about">{t(`${chosen.variant}.about`)}</p>
    {/if}
    <MoreOptions />
    <Field label={t('label.seed')} placeholder={t('options.seedHint')} bind:value={seed} bind:problem />
    <div class="row">
      <button class="button primary large" data-lead><Play fill="currentColor" />{t('action.start')}</button>
    </div>
  </form>
</Dialog>

<style>
  .about {
    min-height: 2.6em;
  }
  .primary {
    flex: 1;
  }
</style>
