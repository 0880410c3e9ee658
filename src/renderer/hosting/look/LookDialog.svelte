<!--
  Where a host gives an event its own title, picture and colours, beside a preview of the waiting screen. `Waiting` and
  `Banner` draw the look for the room, and `styles/tokens.css` has the colours.
-->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { COLOUR_SCHEMES, LONGEST_TITLE } from '../../../engine/hosting/limits';
  import type { Look } from '../../../engine/hosting/look';
  import { message, type Message } from '../../../messages/message';
  import Backdrop from '../../art/Backdrop.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import DiscardDraftButton from '../../controls/DiscardDraftButton.svelte';
  import Field from '../../controls/Field.svelte';
  import { app } from '../../state/app.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import { t } from '../../words/words.svelte';
  import ChooserStatus from './ChooserStatus.svelte';
  import { PictureChooser } from './picture-chooser.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    look: Look;
    onaccept: (look: Look) => void;
    onclose?: () => void;
  }
  const { look, onaccept, onclose = app.closeDialog }: Props = $props();
  const id = $props.id();
  const draft = untrack(() => keptDraft('look', $state.snapshot(look)));
  const { picture, scheme } = $derived(draft.typed);
  const title = $derived(draft.typed.title.replace(/\s+/g, ' ').trim());
  const chooser = new PictureChooser((added) => (draft.typed.picture = added));
  let problem: Message | null = $state.raw(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if ([...new Intl.Segmenter().segment(title)].length > LONGEST_TITLE)
      return void (problem = message('look.tooLong', { most: LONGEST_TITLE }));
    onaccept({ title, picture: $state.snapshot(picture), scheme });
    draft.forget();
    onclose();
  }
</script>

<div {...chooser.listeners}>
  <Dialog {onclose} title={t('look.title')} width={66}>
    {#snippet tools()}<DiscardDraftButton {draft} />{/snippet}
    <form {onsubmit}>
      <div class="stack">
        <Field
          label={t('look.eventTitle')}
          placeholder={t('look.example')}
          isDefaultFocus
          bind:value={draft.typed.title}
          bind:problem
        />
        <fieldset class="stack picture">
          <legend class="eyebrow">{t('look.picture')}</legend>
          <div class="row">
            <button type="button" class="button" onclick={() => chooser.add()}>
              <ImagePlus />{t(picture ? 'look.changePicture' : 'look.choosePicture')}
            </button>
            {#if picture}
              <button
                type="button"
                class="button round"
                aria-label={t('editor.picture.remove')}
                title={t('editor.picture.remove')}
                onclick={() => (draft.typed.picture = null)}
              >
                <X />
              </button>
            {/if}
          </div>
          <ChooserStatus {chooser} />
        </fieldset>
        <fieldset>
          <legend class="eyebrow">{t('look.colours')}</legend>
          <div class="schemes">
            {#each COLOUR_SCHEMES as each (each)}
              <label data-scheme={each}>
                <input class="covering" type="radio" name={id} value={each} bind:group={draft.typed.scheme} />
                <span class="swatch"></span>{t(`look.scheme.${each}`)}
              </label>
            {/each}
          </div>
        </fieldset>
      </div>
      <div class="stack side">
        <div class="preview" role="img" aria-label={t('look.preview')} data-scheme={scheme}>
          <Backdrop tension={null} />
          <div class="screen" inert><Waiting look={{ title, picture, scheme }} /></div>
        </div>
        <p class="muted">{t('look.about')}</p>
      </div>
      <div class="row foot">
        {#if title || picture || scheme !== 'studio'}
          <button
            type="button"
            class="button quiet"
            onclick={() => ([draft.typed, problem] = [{ title: '', picture: null, scheme: 'studio' }, null])}
          >
            {t('look.usual')}
          </button>
        {/if}
        <button class="button primary large" disabled={chooser.isBusy}>{t('look.use')}</button>
      </div>
    </form>
  </Dialog>
</div>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 31.7rem;
    gap: 1rem 1.8rem;
  }
  .picture,
  .side {
    gap: 0.4rem;
  }
  .side p {
    font-size: 1rem;
  }
  .schemes {
    display: flex;
    gap: 0.3rem;

    label {
      position: relative;
      display: grid;
      flex: auto;
      gap: 0.3rem;
      justify-items: center;
      padding: 0.5rem 0.3rem 0.3rem;
      border: 0.15rem solid transparent;
      border-radius: var(--radius);
      font-size: 1rem;
    }
    label:has(:checked) {
      border-color: var(--text);
      background: var(--veil);

      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
  }
  .swatch {
    width: 3rem;
    height: 3rem;
    border: 0.12rem solid var(--accent);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 20%, var(--accent), var(--glow) 35%, var(--wall) 80%);
    forced-color-adjust: none;
  }
  .preview {
    position: relative;
    display: grid;
    overflow: hidden;
    border-radius: var(--radius);
    outline: var(--hairline) solid var(--line);
    background: var(--night);
  }
  /* The preview is the projector's own layout, scaled down. */
  .screen {
    display: grid;
    height: 41.5rem;
    zoom: 0.44;
  }
  .foot {
    grid-column: 1 / -1;
    justify-content: end;
  }
</style>
