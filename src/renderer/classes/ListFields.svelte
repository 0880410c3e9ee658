<!-- The box in which a class list is pasted or typed, beside the pupils and teams that main finds in it. -->
<script lang="ts">
  import type { ClassListPreview } from '../../contract/classes';
  import type { Result } from '../../engine/result';
  import type { Message } from '../../messages/message';
  import { say, t } from '../words/words.svelte';
  import SamePeople from './SamePeople.svelte';

  interface Props {
    /** The class that the list is added to. A new class has no id yet. */
    classId?: string;
    text: string;
    samePeople: string[];
    /** What main found in the text. It is null while there is no text. */
    preview: Result<ClassListPreview, Message> | null;
  }
  let { classId, text = $bindable(), samePeople = $bindable(), preview = $bindable() }: Props = $props();
  const id = $props.id();
  const {
    added = [],
    alreadyHere = [],
    leftOut = [],
  } = $derived<Partial<ClassListPreview>>(preview?.ok ? preview.value : {});
  const teams = $derived([...new Set(added.map(({ team }) => team))]);
  const namesakes = $derived(added.filter(({ isPlayer }) => isPlayer));

  async function read(typed: string): Promise<void> {
    const reply = typed.trim() ? await window.api.call('previewClassList', { classId, text: typed }) : null;
    if (typed === text) preview = reply;
  }
  $effect(() => void read(text));
</script>

{#snippet names(list: string[])}
  <ul>
    {#each list as name, index (index)}<li><bdi translate="no">{name}</bdi></li>{/each}
  </ul>
{/snippet}

<div class="sides">
  <label class="eyebrow" for={id}>{t('classes.list.label')}</label>
  <textarea
    {id}
    dir="auto"
    maxlength="100000"
    aria-describedby={preview ? undefined : `${id}-about`}
    data-default-focus
    bind:value={text}></textarea>
  <p class="eyebrow" id="{id}-found">{t('classes.list.preview')}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <div class="scrolls stack" role="group" aria-labelledby="{id}-found" tabindex="0">
    {#if !preview}
      <p class="muted" id="{id}-about">{t('classes.list.about')}</p>
    {:else if !preview.ok}
      <p class="problem" role="alert">{say(preview.reason)}</p>
    {/if}
    {#if namesakes.length > 0}<SamePeople {namesakes} bind:ticked={samePeople} />{/if}
    {#each teams as team (team)}
      {#if team !== null}
        <h3><bdi translate="no">{team}</bdi></h3>
      {:else if teams.length > 1}
        <h3 class="muted">{t('classes.list.noTeam')}</h3>
      {/if}
      {@render names(added.filter((each) => each.team === team).map(({ name }) => name))}
    {/each}
    {#if alreadyHere.length > 0}
      <h3 class="muted">{t('classes.list.alreadyHere')}</h3>
      {@render names(alreadyHere)}
    {/if}
    {#if leftOut.length > 0}
      <h3 class="muted">{t('classes.list.leftOut')}</h3>
      {#each leftOut as line, index (index)}<p class="muted"><bdi translate="no">{line}</bdi></p>{/each}
    {/if}
  </div>
</div>

<style>
  .sides {
    display: grid;
    grid-template: auto 20rem / minmax(0, 1fr) minmax(0, 1.4fr);
    grid-auto-flow: column;
    gap: 0.4rem 1.2rem;
  }
  textarea {
    tab-size: 10rem;
  }
  .scrolls {
    gap: 0.45rem;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  li {
    max-width: 100%;
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: var(--veil-strong);
  }
</style>
