// Phones in one hosted show. The server hands every message to this class, which gathers those that arrive together and
// plays them in one transaction. Receipts and views go out only after the commit, so a phone is never told of anything
// that a crash could lose.
//
// `server.ts` and `link.ts` guard the connection, `listening.ts` chooses the address, `reception.ts` plays the messages,
// `door.ts` gives out the seats, and `phone-views.ts` sends each phone what it may see.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DoorChange, HostDoor, RoomDoor } from '../../contract/phone-door';
import type { HostedState } from '../../engine/hosting/state';
import { ok, present, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Clock } from '../clock';
import { findDoor } from '../storage/sql/doors';
import { firstDoor, type ClosedDoor } from './carried-over';
import type { Device } from './devices';
import { Door, type DoorParts } from './door';
import type { FixedAddress } from './fixed-address';
import type { Arrival, Link } from './link';
import { Listening } from './listening';
import { pageFilesIn } from './page-files';
import { PhoneViews } from './phone-views';
import { Reach } from './reach';
import { Reception, type Played } from './reception';
import { PhoneServer, type ServerListener } from './server';

export interface SessionParts extends DoorParts {
  clock: Clock;
  fixedAddress: FixedAddress | null;
  pageFolder: string;
  /** Runs an action once no long task has the database. */
  act<T>(work: () => T): Promise<Awaited<T>>;
  readPicture(file: string): Uint8Array | null;
  /** Called when phones have changed what the windows show. */
  onChange(): void;
  onError: (error: unknown) => void;
}

/** While the disk cannot be written, this is how often to look whether phones can be told "Sent". */
const DISK_CHECK_MS = 500;

export class PhoneSession implements ServerListener {
  private door: Door;
  private readonly listening: Listening;
  private readonly reception: Reception;
  private readonly views: PhoneViews;
  private readonly reach: Reach;
  private arrivals: Arrival[] = [];
  private isPlaying = false;
  private isClosed = false;
  private server: PhoneServer | null = null;
  private diskCheck: NodeJS.Timeout | undefined;
  /** The show as phones last saw it. It is kept because the session is closed only after the show has left the screen. */
  private latest: HostedState;

  /** Make a session inside an action, while its show is on screen. */
  constructor(
    private readonly parts: SessionParts,
    readonly showId: string,
    closed: ClosedDoor | null,
  ) {
    const { hosted, clock, language, pageFolder } = parts;
    const files = pageFilesIn(pageFolder, language.choice.locale);
    this.door = this.storedDoor() ?? firstDoor(parts, showId, closed, clock.elapsed());
    this.door.save();
    this.latest = present(hosted.current).state;
    this.reception = new Reception(hosted, showId, clock);
    this.views = new PhoneViews(parts);
    this.reach = new Reach(() => parts.onChange());
    this.listening = new Listening({
      fixed: parts.fixedAddress,
      before: this.door.settings.listenedAt,
      chosen: this.door.settings.chosenAddress,
      serverAt: (address) => new PhoneServer(address, files, clock, this),
      onChange: () => this.onNetworkChange(),
    });
  }

  get forRoom(): RoomDoor {
    return { ...this.door.forRoom, host: this.listening.network.host };
  }

  get forHost(): HostDoor {
    const { network } = this.listening;
    return { ...this.door.forHost, host: network.host, network, isUnreached: this.reach.isOverdue };
  }

  change(change: DoorChange): Result<null, Message> {
    if (change.kind === 'address') {
      this.door.settings.chosenAddress = change.address;
      void this.listening.choose(change.address);
    }
    const outcome = change.kind === 'address' ? ok(null) : this.door.change(change);
    this.door.save();
    return outcome;
  }

  /** Sends every phone its view, once no action is under way. */
  async update(): Promise<void> {
    await this.untilSettled();
    this.showTo(this.door.devices.all);
  }

  /** Phones that get no goodbye keep their unsent responses, and wait for this same show to come back. */
  close({ saysGoodbye }: { saysGoodbye: boolean }): ClosedDoor {
    const connected = this.door.devices.all.filter(({ link }) => link).map(({ hash }) => hash);
    this.isClosed = true;
    this.reach.stop();
    clearTimeout(this.diskCheck);
    if (saysGoodbye) this.server?.sayGoodbye();
    this.listening.stop();
    return { door: this.door.stored, state: this.latest, at: this.parts.clock.elapsed(), connected };
  }

  onMessage(arrival: Arrival): void {
    this.arrivals.push(arrival);
    if (!this.isPlaying) this.playArrivals().catch(this.parts.onError);
  }

  onClose(link: Link): void {
    const device = this.door.devices.on(link);
    if (!device || this.isClosed) return;
    device.link = null;
    this.parts.onChange();
  }

  onReached(): void {
    this.reach.confirm();
  }

  pictureFor(file: string, token: string): Uint8Array | null {
    return this.door.devices.withToken(token)?.seat ? this.views.picture(file) : null;
  }

  private get isOnScreen(): boolean {
    return !this.isClosed && this.parts.hosted.current?.id === this.showId;
  }

  private storedDoor(): Door | undefined {
    const stored = this.parts.storage.database.read((db) => findDoor(db, this.showId));
    return stored && new Door(this.parts, this.showId, stored);
  }

  /** Another action can begin while one is awaited, and phones must not see what it has yet to commit. */
  private async untilSettled(): Promise<void> {
    const { database } = this.parts.storage;
    for (let awaited; awaited !== database.settled;) await (awaited = database.settled);
  }

  private showTo(devices: readonly Device[]): void {
    if (!this.isOnScreen) return;
    const { hosted, storage, onError } = this.parts;
    this.latest = present(hosted.current).state;
    this.views.send(this.door, devices);
    clearTimeout(this.diskCheck);
    if (!storage.database.isSaved)
      this.diskCheck = setTimeout(() => void this.update().catch(onError), DISK_CHECK_MS);
  }

  private onNetworkChange(): void {
    const { server } = this.listening;
    if (this.isClosed) return;
    if (server !== this.server) {
      this.server = server;
      if (server) this.onListening(server);
      else this.reach.stop();
    }
    this.parts.onChange();
  }

  private onListening({ address, port }: PhoneServer): void {
    this.reach.expect();
    this.door.moveTo({ address, port });
    this.parts.act(() => this.door.save()).catch(this.parts.onError);
  }

  private async playArrivals(): Promise<void> {
    this.isPlaying = true;
    try {
      while (this.arrivals.length > 0) {
        // Wait until every socket that is ready has been read, so that their messages share one commit.
        await nextTurn();
        const played = await this.parts.act(() => {
          const batch = this.arrivals.splice(0);
          return this.isOnScreen ? this.reception.play(this.door, batch) : null;
        });
        await this.untilSettled();
        if (played && this.isOnScreen) this.reply(played);
      }
    } catch (error) {
      this.parts.onError(error);
      this.recover();
    } finally {
      this.isPlaying = false;
    }
  }

  private reply({ replies, toShow, isNews }: Played): void {
    const { isSaved } = this.parts.storage.database;
    for (const [link, reply] of replies) {
      const isHeld = reply.kind === 'receipt' && reply.outcome === 'saved' && !isSaved;
      link.send(isHeld ? { ...reply, outcome: 'held' } : reply);
    }
    if (!isSaved) this.showTo(this.door.devices.all);
    else if (toShow.length > 0) this.showTo(toShow);
    if (isNews) this.parts.onChange();
  }

  /** The transaction was rolled back, so memory is ahead of the disk. Phones reconnect, and send again what they had. */
  private recover(): void {
    this.arrivals = [];
    this.server?.dropLinks();
    if (!this.isOnScreen || !this.parts.hosted.show(this.showId).ok) return;
    this.door = this.storedDoor() ?? this.door;
    this.parts.onChange();
  }
}
