<!-- A part of a file that could not be used: where it is, why, and what to change, unless the reason says so itself. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { PreviewPage, PreviewQuestion } from '../../../../contract/packs';
  import type { Message } from '../../../../messages/message';
  import { say, t } from '../../../words/words.svelte';
  import Excerpt from './Excerpt.svelte';

  const { note }: { note: Exclude<PreviewPage['items'][number], PreviewQuestion> } = $props();

  const REMEDIES: Partial<Record<Message['id'], 'write' | 'choices' | 'mark' | 'fewer'>> = {
    'packSkip.noText': 'write',
    'packSkip.noChoices': 'choices',
    'packSkip.typed': 'choices',
    'packSkip.essay': 'choices',
    'packSkip.matching': 'choices',
    'packSkip.severalGaps': 'choices',
    'packSkip.otherKind': 'choices',
    'packSkip.pictureChoices': 'choices',
    'packSkip.noKey': 'mark',
    'packSkip.severalRight': 'mark',
    'packSkip.keyAtBlank': 'mark',
    'packSkip.keyFitsNothing': 'mark',
    'packSkip.keysDisagree': 'mark',
    'packSkip.tooManyChoices': 'fewer',
  };
  const remedy = $derived(REMEDIES[note.reason.id]);
</script>

<li>
  <span class="place">{say(note.where)}</span>
  <div>
    {#if note.text}<p class="asked"><Excerpt text={note.text} /></p>{/if}
    <p class="muted">{say(note.reason)}</p>
    {#if remedy}<p class="row remedy"><Wrench />{t(`packImport.remedy.${remedy}`)}</p>{/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: fit-content(9rem) minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
    margin-bottom: 0.4rem;
    padding: 1rem;
    border-radius: var(--radius);
    background: var(--veil);
    overflow-wrap: anywhere;
  }
  .place {
    padding: 0.2rem 0.8rem;
    border: var(--hairline) solid var(--line);
    border-radius: 1rem;
    background: var(--raised);
    font-weight: 600;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .asked {
    font-size: 1.35rem;
    font-weight: 600;
  }
  .remedy {
    gap: 0.5rem;
    color: var(--sky);
    font-weight: 550;
  }
</style>
