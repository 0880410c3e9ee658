<!-- How a show went: its standings, and its questions with the hardest first. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Presentation from '@lucide/svelte/icons/presentation';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Report } from '../../../engine/hosting/report';
  import PrizeName from '../../controls/PrizeName.svelte';
  import { app } from '../../state/app.svelte';
  import Frame from '../../frame/Frame.svelte';
  import Badge from '../teams/Badge.svelte';
  import TeamName from '../teams/TeamName.svelte';
  import { isRealPrize, placeName } from '../teams/words';
  import { say, t } from '../../words/words.svelte';
  import Hardest from './Hardest.svelte';

  const { gameId }: { gameId: string } = $props();
  let report = $state.raw<Report | null>(null);
  $effect(() => {
    void app
      .accept(window.api.call('showReport', { gameId }))
      .then((shown) => (report = shown?.report ?? null));
  });
  let savedAs = $state('');

  async function save(): Promise<void> {
    savedAs =
      (await app.accept(window.api.call('saveReport', { gameId, format: 'csv', paper: app.usualPaper })))
        ?.fileName ?? '';
  }

  async function playMissed(): Promise<void> {
    const hosted = await app.accept(window.api.call('playAgain', { gameId }));
    if (hosted) app.enter({ name: 'hosted', hosted });
  }
</script>

<Frame title={t('host.report')} hidesPlayer>
  {#if report}
    {const { standings, decisions, questions, names, unit } = $derived(report)}
    {const isAlone = $derived(questions.length === 0)}
    {const largest = $derived(isAlone ? 1.5 : 1.2)}
    <div class={['report', { alone: isAlone }]}>
      <section class="panel" aria-label={t('next.standings')}>
        <h2>{t('next.standings')}</h2>
        <ol>
          {#each standings as { position: team, name, place, prize } (team)}
            {const decided = $derived(decisions[team])}
            <li class="row">
              <strong class="place">{say(placeName(place))}</strong>
              <Badge seat={{ position: team }} />
              <span class="who">
                <span><TeamName {name} {largest} /></span>
                <span class={isRealPrize(prize) ? 'money' : 'muted'}>
                  <PrizeName {unit} {prize} {largest} isFitted />
                </span>
              </span>
              {#if decided}<span class="muted how">
                  {t(`report.${decided.decision}`, { round: decided.round })}
                </span>{/if}
            </li>
          {/each}
        </ol>
      </section>
      {#if !isAlone}<Hardest {questions} teams={names.length} />{/if}
      <div class="row actions">
        <button class="button" data-default-focus onclick={() => app.showHosted(gameId)}>
          <Trophy />{t('podium.title')}
        </button>
        <button class="button" onclick={save}><Download />{t('class.save')}</button>
        <p class="muted" role="status"><bdi>{savedAs && t('file.saved', { file: savedAs })}</bdi></p>
        {#if questions.some(({ right }) => right < names.length)}
          <button class="button" onclick={playMissed}><RotateCcw />{t('report.playMissed')}</button>
        {/if}
        <button class="button primary" onclick={() => app.go({ name: 'host' })}>
          <Presentation />{t('host.new')}
        </button>
      </div>
    </div>
  {/if}
</Frame>

<style>
  .report {
    display: grid;
    grid-template: minmax(0, 1fr) 3.3rem / 25rem minmax(0, 1fr);
    gap: 0.7rem 1rem;
  }
  section {
    padding: 0.9rem 1.2rem;
  }
  h2 {
    margin-bottom: 0.4rem;
    font-size: 1.4rem;
  }
  li {
    height: 3.7rem;
    border-top: var(--hairline) solid var(--veil);
    font-size: 1.2rem;
    line-height: 1.2;
  }
  .place {
    flex: 0 0 2.8em;
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);

    > span {
      display: flex;
      height: 1.8rem;
    }
  }
  .alone {
    grid-template-columns: minmax(0, 1fr);

    li {
      font-size: 1.5rem;
    }
    .who {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1rem;

      > span {
        height: 3.4rem;
      }
    }
  }
  .how {
    flex: 0 0 20rem;
    font-size: 1.2rem;
    text-align: right;
  }
  .actions {
    grid-column: 1 / -1;

    p {
      flex: 1;
      min-width: 0;
    }
    .button {
      height: 3.1rem;
    }
  }
</style>
