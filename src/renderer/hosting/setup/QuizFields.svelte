<script lang="ts">
  import { QUESTION_SOURCES } from '../../../engine/hosting/limits';
  import { message } from '../../../messages/message';
  import { nameOfSubjects } from '../../../messages/quiz-name';
  import Choice from '../../controls/Choice.svelte';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../state/app.svelte';
  import { LEVEL_CHOICES, QUIZ_CHOICES } from '../../words/names';
  import { say, t } from '../../words/words.svelte';
  import Length from './Length.svelte';
  import type { Planning } from './planning.svelte';
  import SubjectsDialog from './SubjectsDialog.svelte';
  import TopicsDialog from './TopicsDialog.svelte';

  const { planning }: { planning: Planning } = $props();
  const { from, level, topics, quiz, packId } = $derived(planning.plan);
</script>

<div class="stack questions">
  <Choice
    label={t('host.questions')}
    options={QUESTION_SOURCES.map((each) => [each, message(`worksheet.from.${each}`)] as const)}
    bind:value={() => from, (from) => planning.change({ from })}
  />
  {#if from === 'level'}
    <Choice
      label={t('label.level')}
      hideLabel
      options={LEVEL_CHOICES}
      bind:value={() => level, (level) => planning.change({ level })}
    />
  {:else if from === 'quiz'}
    <Choice
      label={t('quiz.for')}
      hideLabel
      options={QUIZ_CHOICES}
      bind:value={() => quiz.mode, (mode) => planning.change({ quiz: { ...quiz, mode } })}
    />
    <div class="row">
      <button class="button" onclick={() => (app.dialog = { name: 'host-subjects' })}>
        {t('quiz.chooseSubjects')}
      </button>
      <span class="muted">{say(nameOfSubjects(quiz.subjects))}</span>
    </div>
  {:else if planning.lacksPack}
    <div class="row">
      <button class="button" onclick={() => app.go({ name: 'questions' })}>{t('packs.addSome')}</button>
      <span class="muted">{t('packs.noneYet')}</span>
    </div>
  {:else if from === 'pack'}
    <Select
      label={t('packs.which')}
      hideLabel
      options={planning.packs}
      bind:value={() => packId, (packId) => planning.change({ packId })}
    />
  {:else}
    <div class="row">
      <button class="button" onclick={() => (app.dialog = { name: 'host-topics' })}>
        {t('host.chooseTopics')}
      </button>
      <span class="muted">
        {topics.length > 0
          ? t('learn.ticked', { count: topics.length })
          : t('setUp.noTopics', { level: message(`millionaire/${level}.name`) })}
      </span>
    </div>
  {/if}
</div>
<Length {planning} />
{#if app.dialog?.name === 'host-topics'}
  <TopicsDialog {topics} onaccept={(topics) => planning.change({ topics })} />
{:else if app.dialog?.name === 'host-subjects'}
  <SubjectsDialog
    subjects={quiz.subjects}
    onaccept={(subjects) => planning.change({ quiz: { ...quiz, subjects } })}
  />
{/if}

<style>
  .questions {
    --segment-padding: 0.5em;
    gap: 0.45rem;
    margin-bottom: 0.4rem;
  }
  .row {
    min-height: 2.9rem;
    line-height: 1.15;
  }
</style>
