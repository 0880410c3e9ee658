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
  import { ENCODINGS, type Guidance, type KeyKind, type Preview } from '../../../../contract/packs';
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
  import Reminder from './Reminder.svelte';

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

<Frame title={t('packImport.title')} subtitle={isEmpty || asked ? undefined : t('packImport.subtitle')}>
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
        <div class="stack lists">
          {#key readings}
            <PreviewLists
              bind:this={lists}
              {reading}
              opensOnUnticked={readings === 0 && unticked > 0}
              onchange={(changed: Preview) => (reading = changed)}
            />
          {/key}
          {#if unticked > 0}
            <Reminder
              text={t('packImport.unticked', { count: unticked })}
              action={t('packImport.nextUnticked')}
              onclick={() => lists?.goToUnticked()}
            />
          {/if}
          {#if reading && reading.lackingPictures.length > 0}
            <Reminder
              text={t('packImport.lackingPictures', { count: reading.lackingPictures.length })}
              action={t('packImport.nextLacking')}
              onclick={() => lists?.goToLackingPicture()}
            />
          {/if}
        </div>
      {/if}
      <section class="panel stack" aria-label={t('packImport.settings')}>
        <div class="scrolls stack">
          <div class="stack" role="alert">
            {#each warnings as warning, index (index)}<p class="row warning">
                <TriangleAlert /><span>{say(warning)}</span>
              </p>{/each}
          </div>
          {#if reading?.earlier}
            <div class="stack earlier">
              <p>
                {t('packImport.again')}<br /><strong>
                  <bdi translate="no">{reading.earlier.title}</bdi>
                </strong>
              </p>
              <Choice
                label={t('packImport.again')}
                hideLabel
                options={[
                  [false, message('packImport.again.add')],
                  [true, message('packImport.again.update')],
                ]}
                bind:value={() => effect !== undefined, chooseUpdate}
              />
              {#if effect}
                {const { added, changed, removed, lostPictures } = $derived(effect)}
                <p class={removed > 0 || lostPictures ? 'problem' : 'muted'} role="status">
                  {t('packImport.again.effect', { added, changed, removed })}
                  {#if lostPictures}{t('packImport.again.lostPictures', { count: lostPictures })}{/if}
                </p>{/if}
            </div>
          {/if}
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
          {#if showsLayout}{@render layoutOptions()}{:else if !reading || reading.layout}<More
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(27rem, 41%);
    gap: 1rem;
  }
  .lists {
    gap: 0.5rem;
  }
  section {
    gap: 0.7rem;
    padding: 0.7rem 1.1rem 1.1rem;
  }
  .scrolls {
    flex: 1;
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
    margin-bottom: -1rem;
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
  .earlier {
    gap: 0.5rem;
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--veil);
  }
  .earlier {
    --segment-padding: 0.5em;
  }
  .add {
    flex: auto;
  }
</style>
