// Plays the messages that have arrived together, inside one action. It sends nothing: it says what to send after the commit.
import type { HostMessage, PhoneMessage } from '../../contract/phones';
import { present } from '../../engine/result';
import type { Clock } from '../clock';
import type { LiveShow } from '../hosting/live-show';
import type { SentResponse } from '../hosting/responses';
import type { Device } from './devices';
import type { Door } from './door';
import type { Arrival, Link } from './link';
import { promptIdFromPhone } from './prompt-ids';
import { CodeGuard } from './room-code';

export interface Played {
  replies: [Link, HostMessage][];
  /** The phones whose views may have changed. A receipt tells a phone all that its own response changes. */
  toShow: Device[];
  /** Whether the windows have anything new to show. */
  isNews: boolean;
}

type Said<Kind> = Extract<PhoneMessage, { kind: Kind }>;

export class Reception {
  private readonly guard: CodeGuard;

  constructor(
    private readonly hosted: LiveShow,
    private readonly showId: string,
    clock: Clock,
  ) {
    this.guard = new CodeGuard(clock);
  }

  play(door: Door, batch: readonly Arrival[]): Played {
    const before = present(this.hosted.current);
    const replies: Played['replies'] = [];
    const responses: (SentResponse & { link: Link; number: number })[] = [];
    const knocked = new Set<Device>();
    let isSeatTaken = false;
    for (const { link, message, at } of batch) {
      // A phone that has gone, or been dropped, could get no receipt. It sends its response again when it is back.
      if (!link.isOpen) continue;
      const device = door.devices.on(link);
      if (message.kind === 'hello') {
        if (device) continue;
        replies.push([link, this.greet(door, link, message)]);
        const welcomed = door.devices.on(link);
        if (welcomed) knocked.add(welcomed);
      } else if (device && message.kind === 'respond') {
        const { number, response } = message;
        const prompt = promptIdFromPhone(this.showId, message.prompt);
        if (device.seat && prompt) responses.push({ link, number, seat: device.seat, prompt, response, at });
        else replies.push([link, { kind: 'receipt', number, outcome: 'refused' }]);
      } else if (device && message.kind !== 'respond' && !device.seat) {
        door.knock(device, message);
        knocked.add(device);
        isSeatTaken ||= device.seat !== null;
      }
    }
    if (isSeatTaken) door.save();

    const counted = this.hosted.respond(this.showId, responses);
    for (const [index, { link, number }] of responses.entries()) {
      replies.push([link, { kind: 'receipt', number, outcome: counted[index] ? 'saved' : 'refused' }]);
      if (counted[index]) link.forgetView();
    }
    const after = present(this.hosted.current);
    // A response can open a case, or end the call to a friend.
    const hasMovedOn = after.state.turn !== before.state.turn || !after.timer !== !before.timer;
    return {
      replies,
      toShow: hasMovedOn || isSeatTaken ? door.devices.all : [...knocked],
      isNews: knocked.size > 0 || after.state !== before.state,
    };
  }

  private greet({ devices, settings }: Door, link: Link, { code, token }: Said<'hello'>): HostMessage {
    const known = token === undefined ? undefined : devices.withToken(token);
    if (!known) {
      const waitMs = code === undefined ? 0 : this.guard.check(link.address, code, settings.code);
      if (waitMs !== null) return { kind: 'wrong-code', waitMs };
    }
    const welcomed = known ? { device: known, token: present(token) } : devices.issue();
    devices.connect(welcomed.device, link);
    return { kind: 'welcome', token: welcomed.token };
  }
}
