<!--
  The preview of an import. It shows the questions that were found in a file or in pasted text, and lets the user
  correct them or change how the file is read. Main holds the reading and the corrections, and sends the questions a
  page at a time. Nothing is stored until the user accepts.
-->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Play from '@lucide/svelte/icons/play';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import {
    ENCODINGS,
    type Guidance,
    type KeyKind,
    type Preview,
    type PreviewList,
  } from '../../../../contract/packs';
  import { FEWEST_QUESTIONS, PACK_ORDERS } from '../../../../engine/questions/packs/pack';
  import type { Result } from '../../../../engine/result';
  import { message, type Message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import Field from '../../../controls/Field.svelte';
  import More from '../../../controls/More.svelte';
  import Select from '../../../controls/Select.svelte';
  import { shortcutOf } from '../../../input/guards';
  import { app } from '../../../state/app.svelte';
  import { playPack } from '../../../state/games.svelte';
  import Frame from '../../../frame/Frame.svelte';
  import { importing, previewPack } from '../../../state/importing.svelte';
  import { say, t } from '../../../words/words.svelte';
  import AcceptedLayouts from './AcceptedLayouts.svelte';
  import PreviewLists from './PreviewLists.svelte';
  import LayoutOptions from './LayoutOptions.svelte';
  import AnswerKeyPicker from './AnswerKeyPicker.svelte';
  import EarlierPack from './EarlierPack.svelte';
  import Readiness from './Readiness.svelte';

  const props: { first: Preview | null; refusal: Message | null; isPasted: boolean } = $props();
  let reading = $state.raw(untrack(() => props.first));
  let refusal = $state.raw(untrack(() => props.refusal));
  let guidance: Guidance = $state.raw({});
  let title = $state(untrack(() => props.first?.title ?? ''));
  let chosenOrder: Preview['order'] | undefined = $state();
  let isReading = $state(false);
  /**
   * Counts the readings of the file, so that the lists are rebuilt after each. A tick does not count: it changes only
   * one question.
   */
  let readings = $state(0);
  let lists: Record<'goToUnticked' | 'goToLackingPicture', () => Promise<void>> | undefined = $state();
  let shownList: PreviewList = $state('questions');

  const found = $derived(reading?.counts.questions ?? 0);
  const isEmpty = $derived(found === 0 && !reading?.counts.skipped);
  const unticked = $derived(reading?.unticked.length ?? 0);
  const order = $derived(chosenOrder ?? reading?.order ?? 'keep');
  const encoding = $derived(guidance.encoding ?? props.first?.encoding);
  const effect = $derived(reading?.earlier?.effect);
  /**
   * The doubts to show. A doubt about how the file marks its right answers is dropped once every question has a tick.
   */
  const doubts = $derived(
    reading?.doubts.filter(({ about }) => about !== 'key' || unticked > 0 || found === 0) ?? [],
  );
  const keyDoubt = $derived(
    doubts.filter((doubt) => doubt.about === 'key').find(({ offers }) => offers.length > 0),
  );
  const warnings: Message[] = $derived.by(() => {
    if (!reading) return refusal ? [refusal] : [];
    // The picker puts a doubt between two keys in its own words.
    if (doubts.length > 0)
      return doubts.map(({ reason }) => reason).filter(({ id }) => !keyDoubt || id !== 'packDoubt.twoKeys');
    if (found === 0)
      return [{ id: reading.counts.skipped > 0 ? 'packFile.noneUsable' : 'packFile.noQuestions' }];
    return found < FEWEST_QUESTIONS ? [message('packs.tooFew', { fewest: FEWEST_QUESTIONS })] : [];
  });

  /** How the file was read is folded away, unless it is likely to need changing. */
  const showsLayout = untrack(
    () =>
      found === 0 || (reading?.layout?.sheets.length ?? 0) > 1 || doubts.some(({ about }) => about !== 'key'),
  );

  let isMoreOpen = $state(false);
  /** The picker opens by itself only at the start. Later it would take the screen from a control that is in use. */
  let isAsking = $state(untrack(() => keyDoubt !== undefined));
  const asked = $derived(isAsking ? keyDoubt : undefined);
  const subtitle = $derived.by(() => {
    if (isEmpty || asked) return undefined;
    if (shownList === 'skipped') return t('packImport.subtitle.skipped');
    return t(unticked > 0 ? 'packImport.subtitle.unticked' : 'packImport.subtitle');
  });

  async function back(): Promise<void> {
    const { isPasted } = props;
    await app.go({ name: 'questions' });
    if (isPasted) app.dialog = { name: 'paste' };
  }

  function show(reply: Result<Preview, Message>): void {
    [reading, refusal, isReading] = reply.ok ? [reply.value, null, false] : [null, reply.reason, false];
    title ||= reading?.title ?? '';
    readings++;
  }

  async function guide(wanted: Guidance): Promise<void> {
    [guidance, isReading] = [wanted, true];
    const reply = await window.api.call('guidePack', wanted);
    // Ignore this reply if the guidance has changed again, because a newer reply is coming.
    if (guidance === wanted) show(reply);
  }

  async function chooseKey(key: KeyKind): Promise<void> {
    await guide({ ...guidance, key });
    isAsking = false;
  }

  const chooseUpdate = (isUpdate: boolean): Promise<void> =>
    window.api.call('choosePackUpdate', { isUpdate }).then(show);

  async function accept(then: 'play' | 'list'): Promise<void> {
    if (isReading) return;
    isReading = true;
    const packId = await app.accept(window.api.call('acceptPack', { title, order }));
    isReading = false;
    if (!packId) return;
    if (props.isPasted) importing.pasted = { text: '' };
    await app.go({ name: 'questions', packId });
    if (then === 'play') await playPack(packId, 'pack');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (app.dialog || shortcutOf(event) !== 'escape') return;
    event.preventDefault();
    void back();
  }
</script>

<svelte:document {onkeydown} />

{#snippet layoutOptions()}<LayoutOptions {reading} {refusal} {guidance} onguide={guide} />{/snippet}
{#snippet readiness()}
  {#if reading && found > 0}
    <Readiness
      {reading}
      onunticked={() => lists?.goToUnticked()}
      onlacking={() => lists?.goToLackingPicture()}
    />
  {/if}
{/snippet}

<Frame title={t('packImport.title')} {subtitle}>
  {#if asked}
    <AnswerKeyPicker
      reason={asked.reason}
      example={asked.example}
      offers={asked.offers}
      onchoose={chooseKey}
      onskip={(to) => ([isAsking, isMoreOpen] = [false, to === 'columns'])}
      onback={back}
    />
  {:else}
    <div class={['preview', { 'panel lit': isEmpty, isEmpty }]} aria-busy={isReading}>
      {#if isEmpty}<AcceptedLayouts />{:else}
        {#key readings}
          <PreviewLists
            bind:this={lists}
            {reading}
            opensOnUnticked={readings === 0 && unticked > 0}
            onchange={(changed: Preview) => (reading = changed)}
            onshow={(list: PreviewList) => (shownList = list)}
          />
        {/key}
      {/if}
      <section class="panel stack" aria-label={t('packImport.settings')}>
        <div class="scrolls stack">
          <div class="stack" role="alert">
            {#each warnings as warning, index (index)}<p class="row warning">
                <TriangleAlert /><span>{say(warning)}</span>
              </p>{/each}
          </div>
          {#if !showsLayout}{@render readiness()}{/if}
          {#if reading?.earlier}<EarlierPack earlier={reading.earlier} onchoose={chooseUpdate} />{/if}
          {#if keyDoubt}
            <button class="button" onclick={() => (isAsking = true)}>{t('packImport.ask.again')}</button>
          {/if}
          {#if encoding}
            <Select
              label={t('packImport.encoding')}
              options={ENCODINGS.map(
                (name) => [name as string, message(`packImport.encoding.${name}`)] as const,
              )}
              bind:value={() => encoding, (picked) => guide({ ...guidance, encoding: picked })}
            />
          {/if}
          {#if found > 0 && !effect}
            <Field label={t('packs.titleField')} problem={null} bind:value={title} />
            <Choice
              label={t('packImport.order')}
              options={PACK_ORDERS.map((name) => [name, message(`editor.order.${name}`)] as const)}
              bind:value={() => order, (picked) => (chosenOrder = picked)}
            />
          {/if}
          {#if showsLayout}{@render layoutOptions()}{@render readiness()}{:else if !reading || reading.layout}<More
              bind:isOpen={isMoreOpen}
            >
              {@render layoutOptions()}
            </More>{/if}
        </div>
        {#if isEmpty}
          <button
            class="button primary large"
            data-default-focus
            onclick={() => (props.isPasted ? back() : previewPack({ from: 'chosen' }))}
          >
            <FileUp />{t('packImport.tryAgain')}
          </button>
        {:else}
          <button
            class="button primary large"
            disabled={(reading?.ready ?? 0) < FEWEST_QUESTIONS}
            data-default-focus
            onclick={() => accept('play')}
          >
            <Play fill="currentColor" />{t(effect ? 'packImport.updateAndPlay' : 'packImport.addAndPlay')}
          </button>
        {/if}
        <div class="row">
          <button class={['button', { add: isEmpty }]} onclick={back}>
            <ArrowLeft />{t('packImport.goBack')}
          </button>
          {#if !isEmpty}<button class="button add" disabled={found === 0} onclick={() => accept('list')}>
              {effect ? t('packImport.update') : t('packImport.add', { questions: found })}
            </button>{/if}
        </div>
      </section>
    </div>
  {/if}
</Frame>

<style>
  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(25rem, 33%);
    gap: 1rem;
  }
  section {
    gap: 0.7rem;
    padding: 0.7rem 1.1rem 1.1rem;
  }
  .scrolls {
    /* A tall window spreads the settings out. */
    --gap: clamp(0.8rem, 10vh - 3.7rem, 1.7rem);
    flex: 1;
    gap: var(--gap);
    margin: 0 -0.5rem;
    padding: 0.5rem;
    border-bottom: var(--hairline) solid var(--line);
  }
  .isEmpty {
    grid-template-columns: minmax(0, 1fr) 25rem;
    section {
      justify-content: center;
      border: 0;
      background: none;
    }
    .scrolls {
      flex: 0 1 auto;
      border: 0;
    }
  }
  [role='alert']:empty {
    margin-bottom: calc(-1 * var(--gap));
  }
  .warning {
    align-items: start;
    padding: 0.7rem 0.9rem;
    border: var(--hairline) solid var(--sky);
    border-radius: var(--radius);
    overflow-wrap: anywhere;

    :global(svg) {
      color: var(--sky);
    }
  }
  .add {
    flex: auto;
  }
</style>
