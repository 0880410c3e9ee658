// Phones in one hosted show. The server hands every message to this class, which gathers those that arrive together and
// plays them in one transaction. Receipts and views go out only after the commit, so a phone is never told of anything
// that a crash could lose.
//
// `server.ts` and `link.ts` guard the connection, `listening.ts` chooses the address, `door.ts` gives out the seats, and
// `seated-views.ts` words what a seat sees.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DoorChange, HostDoor, RoomDoor } from '../../contract/phone-door';
import type { HostMessage, PhoneMessage } from '../../contract/phones';
import { SHOW_OF_MODE } from '../../engine/hosting/limits';
import { USUAL_LOOK } from '../../engine/hosting/look';
import { ok, present, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Clock } from '../clock';
import { findDoor, type StoredDoor } from '../storage/sql/doors';
import type { FixedAddress } from './fixed-address';
import { carriesOver, reseat, type ClosedDoor } from './carried-over';
import type { Device } from './devices';
import { Door, type DoorParts } from './door';
import type { Link } from './link';
import { Listening } from './listening';
import { pageFilesIn } from './page-files';
import { CodeGuard, newRoomCode } from './room-code';
import { seatedViews } from './seated-views';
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
  onError(error: unknown): void;
}

type Arrived = [Link, Exclude<PhoneMessage, { kind: 'beat' }>];

const UNREACHED_MS = 30_000;

export class PhoneSession implements ServerListener {
  private door: Door;
  private readonly listening: Listening;
  private readonly guard: CodeGuard;
  private arrived: Arrived[] = [];
  private isPlaying = false;
  private isClosed = false;
  private reach: 'waiting' | 'unreached' | 'reached' = 'waiting';
  private reachTimer: NodeJS.Timeout | undefined;
  private shownPicture: string | undefined;
  private latest: ClosedDoor['state'];

  /** Make a session inside an action, while its show is on screen. */
  constructor(
    private readonly parts: SessionParts,
    readonly showId: string,
    closed: ClosedDoor | null,
  ) {
    const { storage, hosted, clock, language, pageFolder } = parts;
    this.latest = present(hosted.current).state;
    const stored = storage.database.read((db) => findDoor(db, showId));
    const carried = !stored && closed && carriesOver(closed, this.latest, clock.elapsed()) ? closed : null;
    const fresh: StoredDoor = {
      code: newRoomCode(),
      isLocked: false,
      mayType: false,
      listenedAt: null,
      seated: [],
      removed: [],
    };
    this.door = new Door(parts, showId, stored ?? (carried ? { ...carried.door, isLocked: false } : fresh));
    if (carried) reseat(this.door, carried, this.latest);
    this.door.save();
    this.guard = new CodeGuard(clock);
    const files = pageFilesIn(pageFolder, language.choice.locale);
    this.listening = new Listening({
      fixed: parts.fixedAddress,
      before: this.door.settings.listenedAt,
      serverAt: (address) => new PhoneServer(address, files, clock, this),
      onChange: () => this.onMoved(),
    });
  }

  get forRoom(): RoomDoor {
    return { ...this.door.forRoom, host: this.listening.network.host };
  }

  get forHost(): HostDoor {
    const { network } = this.listening;
    return { ...this.door.forHost, host: network.host, network, isUnreached: this.reach === 'unreached' };
  }

  change(change: DoorChange): Result<null, Message> {
    if (change.kind === 'address') {
      void this.listening.choose(change.address);
      return ok(null);
    }
    const outcome = this.door.change(change);
    this.door.save();
    return outcome;
  }

  /** Sends phones their views. Call it only when no action is under way. */
  showTo(devices: readonly Device[] = this.door.devices.all): void {
    const { hosted, language, storage } = this.parts;
    const { current } = hosted;
    if (current?.id !== this.showId) return;
    this.latest = current.state;
    const { options, look: { title, scheme } = USUAL_LOOK } = current.state.record;
    const heading = { locale: language.choice.locale, show: SHOW_OF_MODE[options.way], title, scheme };
    const views = seatedViews(current, language.words, storage.database.isSaved);
    const seats = new Map(this.door.seats.map((seat) => [seat.id, seat]));
    this.shownPicture = views.question?.picture?.file;
    for (const device of devices) {
      const seat = seats.get(device.seat ?? '');
      device.link?.show({ ...(seat ? views.of(seat) : this.door.viewFor(device)), ...heading });
    }
  }

  close(): ClosedDoor {
    const connected = this.door.devices.all.filter(({ link }) => link).map(({ hash }) => hash);
    this.isClosed = true;
    clearTimeout(this.reachTimer);
    this.listening.stop();
    return { door: this.door.stored, state: this.latest, at: this.parts.clock.elapsed(), connected };
  }

  onMessage(...arrived: Arrived): void {
    this.arrived.push(arrived);
    if (!this.isPlaying) void this.playArrivals();
  }

  onClose(link: Link): void {
    const device = this.door.devices.on(link);
    if (!device || this.isClosed) return;
    device.link = null;
    this.parts.onChange();
  }

  onReached(): void {
    if (this.reach === 'unreached') this.parts.onChange();
    this.reach = 'reached';
    clearTimeout(this.reachTimer);
  }

  pictureFor(file: string, token: string): Uint8Array | null {
    return file === this.shownPicture && this.door.devices.withToken(token)?.seat
      ? this.parts.readPicture(file)
      : null;
  }

  private onMoved(): void {
    const { server } = this.listening;
    this.reach = 'waiting';
    clearTimeout(this.reachTimer);
    if (server) {
      this.door.settings.listenedAt = { address: server.address, port: server.port };
      this.parts.act(() => this.door.save()).catch(this.parts.onError);
      this.reachTimer = setTimeout(() => {
        this.reach = 'unreached';
        this.parts.onChange();
      }, UNREACHED_MS);
    }
    this.parts.onChange();
  }

  private async playArrivals(): Promise<void> {
    this.isPlaying = true;
    // Wait until every socket that is ready has been read, so that their messages share one commit.
    await nextTurn();
    let batch: Arrived[] = [];
    try {
      const replies = await this.parts.act(() => {
        [batch, this.arrived] = [this.arrived, []];
        return this.play(batch);
      });
      this.reply(batch, replies);
    } catch (error) {
      this.recover(error);
    }
    this.isPlaying = false;
    if (this.arrived.length > 0) void this.playArrivals();
  }

  private play(batch: readonly Arrived[]): (HostMessage | null)[] {
    if (this.isClosed || this.parts.hosted.current?.id !== this.showId) return [];
    const replies = batch.map(([link, message]) => this.answer(link, message));
    if (batch.some(([, { kind }]) => kind === 'take-seat' || kind === 'join')) this.door.save();
    return replies;
  }

  private reply(batch: readonly Arrived[], replies: readonly (HostMessage | null)[]): void {
    const isOnDisk = this.parts.storage.database.isSaved;
    for (const [index, reply] of replies.entries()) {
      const isHeld = reply?.kind === 'receipt' && reply.outcome === 'saved' && !isOnDisk;
      if (reply) present(batch[index])[0].send(isHeld ? { ...reply, outcome: 'held' } : reply);
    }
    const senders = batch.flatMap(([link]) => this.door.devices.on(link) ?? []);
    if (senders.length === 0) return;
    // A response changes only its own seat's view, unless it has opened a case.
    const isOnlyResponses =
      batch.every(([, { kind }]) => kind === 'respond') &&
      this.parts.hosted.current?.state.turn === this.latest.turn;
    this.showTo(isOnlyResponses ? senders : undefined);
    this.parts.onChange();
  }

  /** The transaction was rolled back, so memory is ahead of the disk. Phones reconnect, and send again what they had. */
  private recover(error: unknown): void {
    const { storage, hosted } = this.parts;
    this.parts.onError(error);
    this.arrived = [];
    this.listening.server?.dropLinks();
    if (this.isClosed || !hosted.show(this.showId).ok) return;
    this.door = new Door(
      this.parts,
      this.showId,
      storage.database.read((db) => findDoor(db, this.showId)) ?? this.door.stored,
    );
  }

  private answer(link: Link, message: Arrived[1]): HostMessage | null {
    const device = this.door.devices.on(link);
    if (!device) return message.kind === 'hello' ? this.greet(link, message) : null;
    if (message.kind === 'take-seat') this.door.takeSeat(device, message.seat);
    else if (message.kind === 'join') this.door.join(device, message.typedName);
    else if (message.kind === 'spin') this.door.spin(device);
    if (message.kind !== 'respond') return null;
    const { number, prompt, response } = message;
    const counts =
      device.seat && this.parts.hosted.respond(this.showId, { seat: device.seat, prompt, response }).ok;
    return { kind: 'receipt', number, outcome: counts ? 'saved' : 'refused' };
  }

  private greet(link: Link, { code, token }: Extract<PhoneMessage, { kind: 'hello' }>): HostMessage | null {
    if (!link.isOpen) return null;
    const { devices, settings } = this.door;
    const known = token === undefined ? undefined : devices.withToken(token);
    const waitMs = known
      ? null
      : code === undefined
        ? 0
        : this.guard.check(link.address, code, settings.code);
    if (waitMs !== null) return { kind: 'wrong-code', waitMs };
    const welcomed = known ? { device: known, token: present(token) } : devices.issue();
    devices.connect(welcomed.device, link);
    return { kind: 'welcome', token: welcomed.token };
  }
}
