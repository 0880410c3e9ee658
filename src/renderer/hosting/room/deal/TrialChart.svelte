<!-- A bar for each rule's average, and a histogram of its games. They build up game by game, and a click or a key finishes them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Debrief, Trial } from '../../../../engine/hosting/debrief/debrief';
  import { present } from '../../../../engine/result';
  import { averageIn, groupName, notesOnTrial, ruleName, trialTable } from '../../../../messages/debrief';
  import { amountIn } from '../../../../messages/figures';
  import { message } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import AmountBar from './AmountBar.svelte';
  import DebriefPage from './DebriefPage.svelte';
  import GroupBadges from './GroupBadges.svelte';
  import UnseenTable from './UnseenTable.svelte';

  const { debrief, trial, isAnimated }: { debrief: Debrief; trial: Trial; isAnimated: boolean } = $props();
  const { bands, rules } = $derived(trial);
  const FRAME_MS = 180;
  /** In more rows than this, the histograms are low, so each drops its counts and fills its own row. */
  const MOST_ROOMY_ROWS = 5;
  /** A bar below this share of the tallest has its count on top, and not inside. */
  const LOW_BAR = 0.45;
  /** A band with any games in it is at least this share of its row, so that it is never a hairline. */
  const LOWEST_BAR = 0.1;

  const { progress } = $derived(present(rules[0]));
  const lastFrame = $derived(progress.length - 1);
  let frame = $state(untrack(() => (isAnimated ? 0 : lastFrame)));
  $effect(() => {
    if (frame === lastFrame) return undefined;
    const timer = setTimeout(() => frame++, FRAME_MS);
    return () => clearTimeout(timer);
  });

  function finish(): void {
    frame = lastFrame;
  }

  const tallest = $derived(Math.max(...rules.flatMap(({ counts }) => counts)));
  const highest = $derived(
    Math.max(1, ...rules.flatMap((rule) => [rule.average, present(rule.progress[frame]).average])),
  );
  const isRoomy = $derived(rules.length <= MOST_ROOMY_ROWS);
  const title = $derived(message('debrief.title.trial', { games: present(progress[frame]).games }));
</script>

<svelte:document onkeydown={finish} onclickcapture={finish} />

<DebriefPage {title} notes={notesOnTrial(debrief)}>
  <div class={['chart', { roomy: isRoomy }]} aria-hidden="true">
    <div class="heads muted">
      {#each ['rule', 'column.who', 'average', 'axis'] as const as head (head)}
        <span><Fitted largest={1.25}>{t(`debrief.${head}`)}</Fitted></span>
      {/each}
    </div>
    {#each rules as rule (rule.round)}
      {const { counts, average } = $derived(present(rule.progress[frame]))}
      {const full = $derived(isRoomy ? tallest : Math.max(...rule.counts))}
      <div class={['rule', { unfollowed: rule.count === 0 }]}>
        <strong><Fitted largest={isRoomy ? 1.7 : 1.3}>{say(ruleName(rule.round))}</Fitted></strong>
        <span class="who">
          {#if rule.teams.length > 0}
            <GroupBadges group={rule} />
          {:else}
            <Fitted largest={1.25}>{say(groupName(rule))}</Fitted>
          {/if}
        </span>
        <div class="average">
          <AmountBar share={average / highest}>
            <Fitted largest={isRoomy ? 1.8 : 1.5}>{say(averageIn(debrief.unit, average))}</Fitted>
          </AmountBar>
        </div>
        <div class="bands">
          {#each counts as count, band (band)}
            {const height = $derived(
              count > 0 ? Math.max(count / full, isRoomy ? LOWEST_BAR / 2 : LOWEST_BAR) : 0,
            )}
            <span class="band">
              <i style:scale="1 {height}"></i>
              {#if isRoomy && count > 0}
                <span class="count" style:bottom="{height < LOW_BAR ? 100 * height : 0}%">{count}</span>
              {/if}
            </span>
          {/each}
        </div>
      </div>
    {/each}
    <div class="axis muted">
      <div class="bands">
        {#each bands as from, band (from)}
          <span class="edge">
            {#if isRoomy || band % 3 === 1}
              <span translate="no">
                <Fitted largest={isRoomy ? 1 : 1.2}>{say(amountIn(debrief.unit, from))}</Fitted>
              </span>
            {/if}
          </span>
        {/each}
      </div>
    </div>
  </div>
  <UnseenTable table={trialTable(debrief, trial)} unit={debrief.unit} />
</DebriefPage>

<style>
  .chart {
    --badge: 1.6rem;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
  }
  .heads,
  .rule,
  .axis {
    display: grid;
    grid-template: minmax(0, 1fr) / 11rem 6.9rem minmax(0, 1fr) 26.5rem;
    gap: 0.5rem;
    padding: 0 0.4rem 0 0.7rem;
  }
  .heads > span,
  strong,
  .who {
    display: flex;
  }
  .heads {
    flex: none;
    height: 1.7rem;

    > :last-child {
      text-align: center;
    }
  }
  .rule {
    flex: 1;
    min-height: 0;
    border-radius: 0.6rem;
    background: var(--veil);
  }
  .who {
    align-items: center;
  }
  .average {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding-right: 0.5rem;
  }
  .bands {
    display: flex;
    grid-column: 4;

    > span {
      position: relative;
      display: flex;
      flex: 1;
    }
  }
  .band {
    align-items: end;
    justify-content: center;
    margin-top: 0.2rem;
  }
  .band:nth-child(3n + 2),
  .roomy .band {
    border-left: var(--hairline) solid var(--veil-strong);
  }
  i {
    position: absolute;
    inset: 0 0.08rem;
    background: color-mix(in srgb, var(--sky) 62%, var(--panel));
    transform-origin: bottom;
    transition: scale 0.18s linear;
    forced-color-adjust: none;
  }
  .roomy i {
    background: color-mix(in srgb, var(--sky) 48%, var(--panel));
  }
  .unfollowed i {
    background: var(--line);
  }
  .count {
    position: absolute;
    line-height: 1.15;
    font-size: 1.3rem;
    font-weight: 600;
  }
  .axis {
    flex: none;
    height: 1.5rem;
  }
  .roomy .axis {
    height: 3rem;
  }
  /* Each amount stands under the line at which its band starts. Where all are shown, they take turns on two lines. */
  .edge > span {
    position: absolute;
    top: 0;
    left: -110%;
    display: flex;
    width: 220%;
    height: 1.5rem;
    text-align: center;
  }
  .roomy .edge > span {
    left: -92%;
    width: 184%;
  }
  .roomy .edge:nth-child(odd) {
    height: 1.5rem;
    border-left: var(--hairline) solid var(--line);

    > span {
      top: 1.5rem;
    }
  }
</style>
