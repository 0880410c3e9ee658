<!-- The class's pupils, with those who need help first. Each name opens that pupil's page. -->
<script lang="ts">
  import type { ClassReport } from '../../contract/class-report';
  import { percentRight } from '../../engine/learning/bands';
  import { percent } from '../../messages/figures';
  import { sideBySide } from '../../messages/side-by-side';
  import PlayerName from '../controls/PlayerName.svelte';
  import '../styles/mastery.css';
  import { say, t } from '../words/words.svelte';

  interface Props {
    report: ClassReport;
    /** The pupil who gets the focus. Without one, the first does. */
    visited?: string;
    onopen: (playerId: string) => void;
  }
  const { report, visited, onopen }: Props = $props();
  const focused = $derived(report.pupils.find(({ id }) => id === visited) ?? report.pupils[0]);
</script>

<section class="panel stack" aria-labelledby="help">
  <h2 id="help" class="eyebrow">{t('classReport.help')}</h2>
  <p class="headline">{say(report.help)}</p>
  <div class="scrolls">
    <table>
      <thead>
        <tr>
          <th scope="col" class="pupil">{t('classReport.column.pupil')}</th>
          <th scope="col" class="standing">{t('classReport.column.standing')}</th>
          <th scope="col" class="latest">{t('classReport.column.latest')}</th>
          <th scope="col">{t('classReport.workOn')}</th>
          <th scope="col" class="absences">{t('classReport.show.absent')}</th>
        </tr>
      </thead>
      <tbody>
        {#each report.pupils as pupil (pupil.id)}
          {const { id, name, badge, standing, latest, weakTopics, absences } = $derived(pupil)}
          <tr>
            <th scope="row">
              <button
                class="button quiet"
                title={name}
                data-default-focus={pupil === focused || undefined}
                onclick={() => onopen(id)}
              >
                <PlayerName {name} {badge} />
              </button>
            </th>
            <td class={standing}>{t(`classReport.standing.${standing}`)}</td>
            <td>
              {#if latest.asked > 0}
                <span class="row">
                  <span class={['mastery', standing === 'early' ? 'early' : latest.band]}>
                    {say(percent(percentRight(latest) / 100))}
                  </span>
                  <span class="muted">
                    {t('progress.tally', { right: latest.right, asked: latest.asked })}
                  </span>
                </span>
              {/if}
            </td>
            <td class="topics">{say(sideBySide(weakTopics))}</td>
            <td class="muted">{absences ? say(absences) : ''}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="muted note">{say(report.judgedOn)}</p>
</section>

<style>
  .headline {
    font-size: 1.25rem;
    font-weight: 600;
  }
  .scrolls {
    flex: 1;
    scroll-padding-top: 2.6rem;
  }
  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--panel);
  }
  .pupil {
    width: 12.5rem;
  }
  .standing {
    width: 10.5rem;
  }
  .latest {
    width: 14rem;
  }
  .absences {
    width: 9.5rem;
  }
  tbody th {
    padding: 0.1rem 0.3rem;
  }
  td {
    font-size: 1.02rem;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  button {
    --badge-size: 1.9rem;
    max-width: 100%;
    height: 2.4rem;
    padding: 0 0.8rem 0 0.25rem;
    outline-offset: -0.1rem;

    :global(bdi) {
      text-decoration: underline var(--accent);
      text-underline-offset: 0.15em;
    }
  }
  .behind,
  .topic {
    color: var(--wrong);
    font-weight: 650;
  }
  td.early,
  .none {
    color: var(--muted);
  }
  .mastery {
    flex: none;
    width: 3.6rem;
    line-height: 1.8rem;
    text-align: center;
  }
  .note {
    font-size: 0.95rem;
  }
</style>
