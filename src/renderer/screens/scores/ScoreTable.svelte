<!-- The rows of a top ten. Places that nobody holds are drawn too, so that there is something to fill. -->
<script lang="ts">
  import Rewind from '@lucide/svelte/icons/rewind';
  import Timer from '@lucide/svelte/icons/timer';
  import type { ScoreRow } from '../../../contract/replies';
  import { TABLE_SIZE } from '../../../engine/records/table-size';
  import type { Show } from '../../../engine/show-ids';
  import { dateAt, duration, money, type Purse } from '../../../messages/figures';
  import { listOf, message } from '../../../messages/message';
  import PlayerBadge from '../../art/PlayerBadge.svelte';
  import { app } from '../../state/app.svelte';
  import { openReview } from '../../state/games.svelte';
  import { unambiguousName } from '../../state/player-names';
  import { say, t } from '../../words/words.svelte';
  import '../../styles/strips.css';

  const {
    show,
    purse,
    rows,
    showsSeeds,
  }: { show: Show; purse: Purse; rows: ScoreRow[]; showsSeeds: boolean } = $props();
  const { isTimed } = $derived(app.lobby.shows[show]);
  /** A strip has room for one thing under its date. */
  const underDate = $derived(showsSeeds ? 'label.seed' : isTimed && 'scores.time');
</script>

<table class="strips">
  <thead class="unseen">
    <tr>
      <th>{t('scores.rank')}</th>
      <th>{t('scores.player')}</th>
      <th>{t('label.winnings')}</th>
      <th>{say(listOf([message('label.date'), ...(underDate ? [message(underDate)] : [])]))}</th>
      <th>{t('action.review')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (row.gameId)}
      <tr>
        <td class="place"><span>{index + 1}</span></td>
        <td class="row player">
          <PlayerBadge badge={row.badge} />
          <div>
            <bdi translate="no">{unambiguousName({ id: row.playerId, name: row.name })}</bdi>
            {#if row.advised}<small class="muted">{t('scores.advised')}</small>{/if}
            {#if row.isPackEditedSince}<small class="muted">{t('scores.editedSince')}</small>{/if}
          </div>
        </td>
        <td class="money">{say(money(purse, row.winnings))}</td>
        <td class="numeric muted when">
          <small>{say(dateAt(row.finishedAt))}</small>
          {#if showsSeeds}<small class="selectable">{row.seed}</small>{:else if isTimed}<small
              class="time"
              title={t('scores.time')}
            >
              <Timer />
              {say(duration(row.playingMs))}
            </small>{/if}
        </td>
        <td class="review">
          {#if row.playerId === app.lobby.player.id}
            <button
              class="button round quiet"
              aria-label={t('action.review')}
              title={t('action.review')}
              onclick={() => openReview(row.gameId)}
            >
              <Rewind />
            </button>
          {/if}
        </td>
      </tr>
    {/each}
    {#each { length: TABLE_SIZE - rows.length }, index (index)}
      <tr class="vacant" aria-hidden="true"><td class="place"><span>{rows.length + index + 1}</span></td></tr>
    {/each}
  </tbody>
</table>

<style>
  tbody tr {
    --badge-size: 2.2rem;

    &:nth-child(1) {
      --metal: var(--gold);
    }
    &:nth-child(2) {
      --metal: #dfe5f5;
    }
    &:nth-child(3) {
      --metal: #f0ab7c;
    }
    &.vacant {
      --metal: initial;
      border-style: dashed;
      background: color-mix(in srgb, var(--panel) 60%, transparent);
      color: var(--muted);
    }
    &:nth-child(-n + 3):not(.vacant) .place span {
      background: var(--metal);
      color: var(--ink);
    }
  }
  td {
    flex: none;
  }
  .place span {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    font-weight: 750;
  }
  .player {
    flex: 1;
    gap: 0.6rem;
    font-size: 1.2rem;
    font-weight: 600;

    div {
      min-width: 0;
      line-height: 1.15;
    }
  }
  small {
    display: block;
    overflow: hidden;
    font-size: 0.97rem;
    font-weight: 400;
    line-height: 1.15;
    text-overflow: ellipsis;
  }
  .money {
    font-size: 1.4rem;
  }
  .when {
    min-width: 6.6rem;
  }
  .review {
    width: 2.7rem;
  }
  .time {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    justify-content: end;
  }
</style>
