<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import type { Worksheet } from '../../../contract/learning';
  import { MOST_ON_A_SHEET, MOST_VERSIONS, PAPERS, SHEET_STYLES } from '../../../contract/worksheet';
  import { QUESTION_SOURCES } from '../../../engine/hosting/limits';
  import type { QuizSubject } from '../../../engine/questions/quiz/bank';
  import { USUAL_LEVEL } from '../../../engine/questions/syllabus';
  import { FULL_GAME } from '../../../engine/questions/question';
  import { message, type Message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import More from '../../controls/More.svelte';
  import PlayerName from '../../controls/PlayerName.svelte';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../state/app.svelte';
  import { unambiguousName } from '../../state/player-names';
  import { keptDraft } from '../../state/drafts.svelte';
  import { LEVEL_CHOICES, packChoices, QUIZ_CHOICES } from '../../words/names';
  import SubjectPicker from '../../pickers/SubjectPicker.svelte';
  import TopicPicker from '../../pickers/TopicPicker.svelte';
  import Marked from '../../words/Marked.svelte';
  import { say, t } from '../../words/words.svelte';

  const props: { packId?: string; topics?: string[] } = $props();
  const upTo = (most: number): [number, number][] =>
    Array.from({ length: most }, (_, index) => [index + 1, index + 1]);

  const { shows, quiz, player, badge } = app.lobby;
  const ticked = untrack(() => props.topics) ?? app.lobby.ticked;
  const packs = packChoices(shows.millionaire.packs);
  const SOURCES = ([...QUESTION_SOURCES, 'needs'] as const).filter(
    (each) => each !== 'pack' || packs.length > 0,
  );
  const givenPack = untrack(() => props.packId);
  let from: (typeof SOURCES)[number] = $state(givenPack ? 'pack' : ticked.length > 0 ? 'topics' : 'level');
  let level = $state(app.lobby.level ?? USUAL_LEVEL);
  let topics: readonly string[] = $state.raw(ticked);
  let mode = $state(quiz.options.mode);
  let subjects: readonly QuizSubject[] = $state.raw(quiz.options.subjects);
  let packId = $state(givenPack ?? shows.millionaire.chosen.pack?.id ?? packs[0]?.[0] ?? '');
  const layout: Omit<Worksheet, 'source' | 'seed'> = $state({
    style: 'choices',
    count: FULL_GAME,
    versions: 1,
    paper: app.usualPaper,
  });
  const draft = keptDraft('worksheet', { seed: '' });
  let showsMore = $state(draft.isChanged);
  let problem: Message | null = $state.raw(null);
  let saved: Message | null = $state.raw(null);

  const source: Worksheet['source'] = $derived(
    {
      level: { from: 'level', level } as const,
      topics: { from: 'topics', topics: [...topics] as string[] } as const,
      quiz: { from: 'quiz', mode, subjects: [...subjects] as QuizSubject[] } as const,
      pack: { from: 'pack', packId } as const,
      needs: { from: 'needs' } as const,
    }[from],
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [saved, problem] = [null, null];
    const reply = await window.api.call('saveWorksheet', { ...layout, ...draft.typed, source });
    if (reply.ok && reply.value) draft.forget();
    if (!reply.ok) problem = reply.reason;
    else if (reply.value)
      saved = message('worksheet.saved', { sheet: reply.value.sheetName, key: reply.value.keyName });
  }
</script>

<Dialog onclose={app.closeDialog} title={t('worksheet.title')} width={from === 'topics' ? 68 : 54}>
  <form class="stack" {onsubmit}>
    <Choice
      label={t('worksheet.from')}
      hideLabel
      options={SOURCES.map((each) => [each, message(`worksheet.from.${each}`)] as const)}
      bind:value={from}
    />
    {#if from === 'level'}
      <Choice label={t('label.level')} options={LEVEL_CHOICES} bind:value={level} />
    {:else if from === 'topics'}
      <TopicPicker bind:ticked={topics} />
    {:else if from === 'quiz'}
      <Choice label={t('quiz.for')} hideLabel options={QUIZ_CHOICES} bind:value={mode} />
      <SubjectPicker bind:subjects />
    {:else if from === 'pack'}
      <Select label={t('packs.which')} options={packs} bind:value={packId} />
    {:else}
      <p>
        <PlayerName {badge}>
          <span><Marked message={message('worksheet.aboutNeeds', { name: unambiguousName(player) })} /></span>
        </PlayerName>
      </p>
    {/if}
    <div class="layout">
      <Choice
        label={t('worksheet.style')}
        options={SHEET_STYLES.map((style) => [style, message(`worksheet.style.${style}`)] as const)}
        bind:value={layout.style}
      />
      <Select label={t('worksheet.count')} options={upTo(MOST_ON_A_SHEET)} bind:value={layout.count} />
      <Select label={t('worksheet.versions')} options={upTo(MOST_VERSIONS)} bind:value={layout.versions} />
      <Choice
        label={t('worksheet.paper')}
        options={PAPERS.map((paper) => [paper, message(`worksheet.paper.${paper}`)] as const)}
        bind:value={layout.paper}
      />
    </div>
    <More bind:isOpen={showsMore}>
      <Field
        label={t('label.seed')}
        placeholder={t('worksheet.seedHint')}
        bind:value={draft.typed.seed}
        problem={null}
      />
    </More>
    <div class="row">
      {#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
      <p class={{ muted: !saved, unseen: problem }} role="status">
        {saved ? say(saved) : t('worksheet.keyApart')}
      </p>
      <button
        class="button primary large"
        data-default-focus
        disabled={from === 'topics' && topics.length === 0}
      >
        <Printer />{t('worksheet.save')}
      </button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 0.8rem;
  }
  .layout {
    display: grid;
    grid-template-columns: auto 1fr 1fr auto;
    gap: 1rem;
  }
  .row p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
