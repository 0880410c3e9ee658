<!-- The report's first view: what to reteach, how many need help, and each topic over time. It names no pupil. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { ClassReport } from '../../contract/class-report';
  import Empty from '../controls/Empty.svelte';
  import Maths from '../words/Maths.svelte';
  import Prose from '../words/Prose.svelte';
  import { say, t } from '../words/words.svelte';
  import HostButton from './HostButton.svelte';
  import SubjectName from './SubjectName.svelte';
  import TopicGrid from './TopicGrid.svelte';
  import WorksheetButton from './WorksheetButton.svelte';

  const { classId, report, onpupils }: { classId: string; report: ClassReport; onpupils: () => void } =
    $props();
</script>

{#if report.rows.length === 0}
  <section class="panel"><Empty title={t('classReport.emptyTitle')} text={t('classReport.empty')} /></section>
{:else}
  <div class="overview">
    <section class="panel stack reteach" aria-labelledby="reteach">
      <h2 id="reteach" class="eyebrow">{t('classReport.reteach')}</h2>
      {#if report.reteach.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ol class="stack scrolls" tabindex="0" aria-labelledby="reteach">
          {#each report.reteach as topic (topic.subject)}
            <li>
              <strong><SubjectName named={topic} /></strong>
              <p>{say(topic.evidence)}</p>
              {#if topic.hardest}
                {const { name, missed, asked } = $derived(topic.hardest)}
                <p class="muted">
                  {t('classReport.missedBy', { missed, asked })}
                  {#if topic.topic}<Maths line={name} />{:else}<Prose text={say(name)} />{/if}
                </p>
              {/if}
              <div class="row actions">
                {#if topic.topic}<HostButton {classId} named={topic} />{/if}
                <WorksheetButton subjects={[topic]} />
              </div>
            </li>
          {/each}
        </ol>
      {:else}
        <p>{say(report.noReteach)}</p>
      {/if}
    </section>
    <section class="panel row spread help" aria-labelledby="help">
      <div>
        <h2 id="help" class="eyebrow">{t('classReport.help')}</h2>
        <p>{say(report.help)}</p>
      </div>
      <button
        class="button primary"
        data-default-focus
        disabled={report.pupils.length === 0}
        onclick={onpupils}
      >
        <Users />{t('classReport.showPupils')}
      </button>
    </section>
    <section class="panel stack" aria-labelledby="trend"><TopicGrid period={report} /></section>
  </div>
{/if}

<style>
  .overview {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 25.5rem minmax(0, 1fr);
    gap: 0.7rem;
  }
  .reteach {
    grid-row: span 2;
  }
  .help {
    padding: 0.8rem 1.1rem;
    background: var(--panel);

    p {
      margin-top: 0.2rem;
      font-size: 1.25rem;
      font-weight: 600;
      line-height: 1.2;
    }
  }
  ol {
    position: relative;
    flex: 1;
    gap: 0.45rem;
  }
  li {
    --subject-art: 2.4rem;
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    align-content: space-evenly;
    padding: 0.45rem 0.6rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(var(--raised), var(--wall)) var(--raised);

    /* One or two cards do not stretch over the whole panel. */
    &:first-child:not(:nth-last-child(n + 3)),
    &:nth-child(2):last-child {
      flex: 0 0 auto;
      min-height: 11rem;
    }
    strong {
      font-size: 1.35rem;
    }
    p {
      font-size: 1rem;
      line-height: 1.2;
    }
  }
  .actions {
    flex-wrap: wrap;
    gap: 0.35rem;
    margin-top: 0.15rem;

    :global(.button) {
      flex: auto;
      gap: 0.35rem;
      height: 2.4rem;
      padding: 0 0.55rem;
      font-size: 0.98rem;
    }
  }
</style>
