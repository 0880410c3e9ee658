<!-- The picture of the selected question and its description, or why the question has none. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ComponentProps } from 'svelte';
  import type { PackEntry } from '../../../../contract/packs';
  import { lacksPicture, type PackQuestion } from '../../../../engine/questions/packs/pack';
  import { say, t } from '../../../words/words.svelte';
  import TextBox from '../TextBox.svelte';
  import Thumbnail from '../../../controls/Thumbnail.svelte';
  import type { PackDraft } from './draft.svelte';
  import type { PictureAdder } from './picture-adder.svelte';

  interface Props {
    draft: PackDraft;
    pictures: PictureAdder;
    entry: PackEntry;
    onkeydown: ComponentProps<typeof TextBox>['onkeydown'];
    /** Called when a button has removed itself, so that the focus can go elsewhere. */
    onsettled: () => void;
  }
  const { draft, pictures, entry, onkeydown, onsettled }: Props = $props();
  const { picture } = $derived(entry.question);

  function settle(change: Partial<PackQuestion>): void {
    draft.change(change);
    pictures.refusal = null;
    onsettled();
  }
</script>

{#if picture}
  <div class="row held">
    <Thumbnail {picture} />
    <TextBox
      label={t('editor.picture.describe')}
      placeholder={t('editor.picture.describe')}
      value={picture.alt}
      ontype={(alt) => draft.change({ picture: { ...picture, alt } }, 'alt')}
      {onkeydown}
    />
    <button
      type="button"
      class="button round quiet"
      aria-label={t('editor.picture.remove')}
      title={t('editor.picture.remove')}
      onclick={() => settle({ picture: undefined })}
    >
      <X />
    </button>
  </div>
{:else if lacksPicture(entry.question)}
  <div class="row spread lacking">
    <p>{t('editor.picture.lacking')}</p>
    <button type="button" class="button" onclick={() => settle({ needsPicture: false })}>
      {t('editor.picture.none')}
    </button>
  </div>
{/if}
{#if pictures.awaited.includes(entry.id)}
  <p class="muted">{t('editor.picture.adding')}</p>
{:else if pictures.refusal?.id === entry.id}
  <p class="problem" role="alert">{say(pictures.refusal.reason)}</p>
{/if}

<style>
  .held {
    --thumbnail-height: 3.2rem;
    gap: 0.4rem;
    font-size: 1rem;
  }
  .lacking {
    padding: 0.4rem 0.4rem 0.4rem 0.8rem;
    border: var(--hairline) dashed var(--sky);
    border-radius: 0.6rem;
    font-size: 1rem;

    p {
      color: var(--sky);
    }
  }
  p {
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
</style>
