// What the host hears of phones. A hundred can join or answer together, so screen readers get a count once things go quiet.
import type { ShownHosted } from '../../../contract/hosting';
import type { HostDoor } from '../../../contract/phone-door';
import { message, type Message, type Value } from '../../../messages/message';
import { app } from '../../state/app.svelte';
import { howManyJoined } from '../room/joining/words';
import { instructionFor } from '../room/words';

const QUIET_MS = 2500;

export type Trouble = NonNullable<HostDoor['network']['problem']> | 'unreached' | 'moved';

/** What is wrong with the network, if anything. A change of address stops mattering once no phone is missing. */
export function troubleAt({ network, isUnreached, seats }: HostDoor): Trouble | null {
  if (network.problem) return network.problem;
  if (network.hasMoved && seats.some(({ phone }) => phone !== 'here')) return 'moved';
  return isUnreached ? 'unreached' : null;
}

function responsesIn({ room }: ShownHosted): Message | null {
  const { scene, finger, tally, tieBreak } = room;
  if (tieBreak)
    return message('room.answered', {
      count: tieBreak.seats.filter(({ guess }) => guess).length,
      asked: tieBreak.seats.length,
    });
  if (scene.way === 'hot-seat' && !finger)
    return scene.poll
      ? message('vote.count', { count: scene.poll.voted, voters: scene.poll.voters })
      : instructionFor(room);
  const { responded, asked } = finger ?? tally;
  return responded > 0 ? message('room.answered', { count: responded, asked }) : null;
}

function newsIn(hosted: ShownHosted): (Message | null)[] {
  const { door } = hosted;
  if (!door) return [];
  const trouble = troubleAt(door);
  return [
    trouble && message(`trouble.${trouble}.title`),
    door.waiting.length > 0 ? message('door.waiting', { count: door.waiting.length }) : null,
    door.arrived.length > 0 ? howManyJoined(door) : null,
    responsesIn(hosted),
  ];
}

export class PhoneNews {
  /** The show as it was before the news that has not been read out yet. */
  private since: ShownHosted | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  note(before: ShownHosted, after: ShownHosted): void {
    const isMore = (list: 'arrived' | 'waiting'): boolean =>
      before.door !== null && after.door !== null && after.door[list].length > before.door[list].length;
    if (isMore('waiting') || (isMore('arrived') && after.room.showsLobby)) app.cue('select');
    const since = (this.since ??= before);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.announce(since, after), QUIET_MS);
  }

  /** Drops what has not been read out. The host's own move has newer things to say. */
  drop(): void {
    clearTimeout(this.timer);
    this.since = null;
  }

  private announce(since: ShownHosted, now: ShownHosted): void {
    this.since = null;
    const known = newsIn(since).map((each) => JSON.stringify(each));
    const news = newsIn(now).flatMap((each): Value[] =>
      each && !known.includes(JSON.stringify(each)) ? [each] : [],
    );
    if (news.length > 0) app.announce(...news);
  }
}
