<!-- A card for each team. It shows the team's response if there is one, and otherwise its prize. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Lock from '@lucide/svelte/icons/lock';
  import X from '@lucide/svelte/icons/x';
  import type { SeatInRoom } from '../../../engine/hosting/view';
  import type { Unit } from '../../../engine/prize';
  import type { Message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import type { HostInput } from './host-input';
  import TeamName from '../teams/TeamName.svelte';
  import { isRealPrize, responseName } from '../teams/words';

  interface Props {
    seats: SeatInRoom[];
    unit: Unit;
    /** The most cards in one row. */
    columns: number;
    /** The text on the card of a team that has no prize yet. */
    waiting?: Message;
    /** Whether the host has just turned the secret decisions over. */
    areTurned?: boolean;
    nameOf?: typeof responseName;
    host?: HostInput;
  }
  const { seats, unit, columns, waiting, areTurned, nameOf = responseName, host }: Props = $props();
  const across = $derived(Math.ceil(seats.length / Math.ceil(seats.length / columns)));
</script>

{#snippet status({ response, isRight, prize }: SeatInRoom)}
  {#if response === 'given'}
    <Lock /><span class="unseen">{t('entry.given')}</span>
  {:else if response === 'none'}
    <span aria-hidden="true">{t('number.none')}</span><span class="unseen">{t('entry.none')}</span>
  {:else if response === 'unmarked'}
    <span class="mark muted"><CircleQuestionMark /></span><span class="unseen">{t('entry.unmarked')}</span>
  {:else if response === 'right' || response === 'wrong'}
    <span class="mark">
      {#if isRight}<Check strokeWidth={3.5} />{:else}<X strokeWidth={3.5} />{/if}
    </span>
    <span class="unseen">{t(`mark.${response}`)}</span>
  {:else if response && isRight !== null}
    <span class="row verdict" aria-hidden="true">
      {#if response.length === 1}{response}{:else}<Fitted largest={1.7}>
          {say(responseName(response))}
        </Fitted>{/if}
      {#if isRight}<Check strokeWidth={3.5} />{:else}<X strokeWidth={3.5} />{/if}
    </span>
    <span class="unseen">
      {t(isRight ? 'entry.right' : 'entry.wrong', { entry: responseName(response) })}
    </span>
  {:else if response}
    <Fitted largest={2}>{say(nameOf(response))}</Fitted>
  {:else if prize}
    <span class="money"><PrizeName {unit} {prize} largest={1.4} isFitted /></span>
  {:else if waiting}
    <span class="muted waiting"><Fitted largest={1.2}>{say(waiting)}</Fitted></span>
  {/if}
{/snippet}

<ul aria-label={t('team.title')} style:--across={across}>
  {#each seats as shown (shown.position)}
    {const { position: team, name, response, isRight, hasTurn } = $derived(shown)}
    <li
      class={{
        said: response && response !== 'unmarked',
        right: isRight,
        turned: areTurned && response,
        taken: response === 'deal' || response === 'swap',
        banked: waiting && !response && isRealPrize(shown.prize),
        lit: hasTurn || (seats.length > 1 && host?.team === team),
      }}
      style:--team={colourOf(team)}
    >
      <span class="name"><TeamName {name} largest={1.5} /></span>
      <Badge seat={shown} />
      <span class="status">{@render status(shown)}</span>
      {#if seats.length > 1 && host?.canEnterFor(team)}
        <button
          aria-label={t('entry.for', { team: name })}
          aria-pressed={host.team === team}
          aria-keyshortcuts={String(team + 1)}
          onclick={() => host.chooseTeam(team)}
        ></button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --gap: 0.45rem;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--gap);
    place-content: center;
    min-width: 0;
  }
  li {
    --badge: 1.9rem;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) 45% / auto minmax(0, 1fr);
    gap: 0 0.3rem;
    align-items: center;
    width: min(15rem, (100% - (var(--across) - 1) * var(--gap)) / var(--across) - 1px);
    height: var(--card-height, 5.4rem);
    padding: 0.15rem 0.4rem;
    border: var(--hairline) solid var(--line);
    border-top: 0.25rem solid var(--team);
    border-radius: 0.6rem;
    background: linear-gradient(color-mix(in srgb, var(--team) 24%, var(--panel)), var(--panel) 60%)
      var(--panel);
    text-align: center;
  }
  /* A lone team has the whole row, so it needs only one line. */
  li:only-child {
    --badge: 2.4rem;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.6rem;
    width: 25rem;
    height: 4rem;

    .name {
      grid-area: 1 / 2;
    }
    .status {
      grid-area: 1 / 3;
    }
    &:not(:has(.status > :global(*))) {
      grid-template-columns: auto minmax(0, 1fr) 0;
      width: 18rem;
    }
  }
  .said {
    background: var(--raised);
  }
  .right {
    border-color: var(--right);
    background: var(--right-fill);
    animation: pop 0.35s var(--ease);
  }
  .turned {
    animation: turn-over 0.7s var(--ease);
  }
  .taken {
    background: var(--right-fill);
  }
  .banked {
    border-color: var(--team) var(--gold-deep) var(--gold-deep);
    background: linear-gradient(var(--panel), color-mix(in srgb, var(--gold-deep) 24%, var(--panel)))
      var(--panel);
  }
  .lit {
    outline: 0.2rem solid var(--team);
    background: color-mix(in srgb, var(--team) 22%, var(--panel));
  }
  .name {
    display: flex;
    grid-column: 1 / -1;
    align-self: stretch;
  }
  .status,
  .money,
  .waiting {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    justify-content: center;
  }
  .status {
    font-size: 1.5rem;
    font-weight: 700;
  }
  .waiting {
    font-weight: 400;
  }
  .mark {
    display: flex;
    font-size: 1.8rem;
  }
  .verdict {
    flex: 1;
    align-self: stretch;
    justify-content: center;
    gap: 0.2rem;
    font-size: 1.7rem;
    line-height: 1;
  }
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
</style>
