<!-- A histogram for each rule, all on one scale. They build up game by game, and a click or a key finishes them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Debrief, Trial } from '../../../../engine/hosting/debrief/debrief';
  import { present } from '../../../../engine/result';
  import { averageIn, notesOnTrial, ruleName, trialTable } from '../../../../messages/debrief';
  import { message } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import DebriefPage from './DebriefPage.svelte';
  import GroupBadges from './GroupBadges.svelte';
  import UnseenTable from './UnseenTable.svelte';

  const { debrief, trial, isAnimated }: { debrief: Debrief; trial: Trial; isAnimated: boolean } = $props();
  const { bands, rules } = $derived(trial);
  const FRAME_MS = 180;
  /** In more rows than this, the counts would hide the shapes of the histograms. */
  const MOST_ROOMY_ROWS = 5;
  /** A bar below this share of the tallest has its count on top, and not inside. */
  const LOW_BAR = 0.45;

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
  const isRoomy = $derived(rules.length <= MOST_ROOMY_ROWS);
  const title = $derived(message('debrief.title.trial', { games: present(progress[frame]).games }));
</script>

<svelte:document onkeydown={finish} onclickcapture={finish} />

{#snippet legend()}<p class="muted about" aria-hidden="true">{t('debrief.axis')}</p>{/snippet}

<DebriefPage {title} {legend} notes={notesOnTrial(debrief)}>
  <div class={['chart', { roomy: isRoomy }]} aria-hidden="true">
    {#each rules as rule (rule.round)}
      {const { counts, average } = $derived(present(rule.progress[frame]))}
      <div class={['rule', { unfollowed: rule.count === 0 }]}>
        <div class="name">
          <strong><Fitted largest={isRoomy ? 1.7 : 1.3}>{say(ruleName(rule.round))}</Fitted></strong>
          {#if rule.count > 0}<GroupBadges group={rule} />{:else}<span class="muted">
              {t('debrief.nobody')}
            </span>{/if}
        </div>
        <div class="bands">
          {#each counts as count, band (band)}
            <span class="band">
              <i style:scale="1 {count / tallest}"></i>
              {#if isRoomy && count > 0}<span
                  class="count"
                  style:bottom="{count / tallest < LOW_BAR ? (100 * count) / tallest : 0}%"
                >
                  {count}
                </span>{/if}
            </span>
          {/each}
        </div>
        <strong class="average" translate="no">
          <Fitted largest={isRoomy ? 1.8 : 1.6}>{say(averageIn(debrief.unit, average))}</Fitted>
        </strong>
      </div>
    {/each}
    <div class="axis muted">
      <span></span>
      <div class="bands">
        {#each bands as from (from)}
          <span class="edge">
            <Fitted largest={1.15}>{t('working.amount', { amount: from / 100 })}</Fitted>
          </span>
        {/each}
      </div>
      <span class="average"><Fitted largest={1.25}>{t('debrief.average')}</Fitted></span>
    </div>
  </div>
  <UnseenTable table={trialTable(debrief, trial)} unit={debrief.unit} />
</DebriefPage>

<style>
  .about {
    font-size: 1.25rem;
  }
  .chart {
    --badge: 1.5rem;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
  }
  .rule,
  .axis {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr) 9.5rem;
    gap: 0.8rem;
    padding: 0 0.8rem;
  }
  .rule {
    flex: 1;
    min-height: 0;
    border-radius: 0.6rem;
    background: var(--veil);
  }
  .axis {
    height: 1.7rem;
  }
  .name {
    display: flex;
    gap: 0.3rem;
    align-items: center;

    strong {
      display: flex;
      flex: 1;
      align-self: stretch;
    }
  }
  .roomy .name {
    --badge: 1.7rem;
    flex-direction: column;
    gap: 0;
    align-items: start;
    justify-content: center;
    padding-bottom: 0.3rem;
    font-size: 1.15rem;

    strong {
      max-height: 2.8rem;
    }
  }
  .bands {
    display: flex;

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
    border-left: var(--hairline) solid var(--veil-strong);
  }
  i {
    position: absolute;
    inset: 0;
    background: var(--sky);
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
    font-size: 1.4rem;
    font-weight: 600;
  }
  /* Each amount stands under the line at which its band starts. */
  .edge {
    padding: 0 0.3rem;
    translate: -50%;
    text-align: center;
  }
  .average {
    display: flex;
    text-align: right;
  }
  strong.average {
    color: var(--sky);
  }
</style>
