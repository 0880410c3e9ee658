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
    <section class="panel stack" aria-labelledby="reteach">
      <h2 id="reteach" class="eyebrow">{t('classReport.reteach')}</h2>
      {#if report.reteach.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ol class="stack scrolls" tabindex="0" aria-labelledby="reteach">
          {#each report.reteach as topic (topic.subject)}
            <li>
              <div class="row spread">
                <strong><SubjectName named={topic} /></strong>
                <span class="row actions">
                  {#if topic.topic}<HostButton {classId} named={topic} />{/if}<WorksheetButton
                    subjects={[topic]}
                    isRound
                  />
                </span>
              </div>
              <p>{say(topic.evidence)}</p>
              {#if topic.hardest}
                {const { name, missed, asked } = $derived(topic.hardest)}
                <p class="muted">
                  {t('classReport.missedBy', { missed, asked })}
                  {#if topic.topic}<Maths line={name} />{:else}<Prose text={say(name)} />{/if}
                </p>
              {/if}
            </li>
          {/each}
        </ol>
      {:else}
        <p>{say(report.noReteach)}</p>
      {/if}
    </section>
    <section class="panel stack help" aria-labelledby="help">
      <h2 id="help" class="eyebrow">{t('classReport.help')}</h2>
      <p>{say(report.help)}</p>
      <button
        class="button primary"
        data-default-focus
        disabled={report.pupils.length === 0}
        onclick={onpupils}
      >
        <Users />{t('classReport.showPupils')}
      </button>
    </section>
    <section class="panel stack grid" aria-labelledby="trend"><TopicGrid period={report} /></section>
  </div>
{/if}

<style>
  .actions {
    flex: none;
    gap: 0.3rem;
  }
  .overview {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 20.5rem minmax(0, 1fr);
    gap: 0.7rem;
  }
  .grid {
    grid-area: 1 / 2 / 3;
  }
  ol {
    position: relative;
    gap: 0.45rem;
  }
  li {
    padding: 0.35rem 0.4rem 0.5rem 0.6rem;
    border-radius: var(--radius);
    background: var(--veil);

    p {
      margin-top: 0.2rem;
      font-size: 1rem;
      line-height: 1.2;
    }
  }
</style>
