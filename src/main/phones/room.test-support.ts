// A room for unit tests: main's parts on a real folder, a real server on 127.0.0.1, and scripted phones. Time stands still
// until a test lets it pass.
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, vi } from 'vitest';
import type { DoorChange, HostDoor } from '../../contract/phone-door';
import { controlsOf } from '../../engine/hosting/controls';
import type { HostMove } from '../../engine/hosting/events';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import type { HostedRecord } from '../../engine/hosting/record';
import type { ShowRequest } from '../../engine/hosting/show-request';
import { isOver, type HostedState } from '../../engine/hosting/state';
import { roomView } from '../../engine/hosting/view';
import { present, unwrap, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { emptyFolder } from '../folder.test-support';
import type { RunningCopy } from '../running-copy.test-support';
import { launch, relaunch } from '../saves.test-support';
import { Phones } from './phones';
import { ScriptedPhone } from './scripted-phone.test-support';

export const LOOPBACK = '127.0.0.1';
const PAGE = { 'index.html': '<html lang="en"></html>', 'page.js': 'export {};', 'page.js.map': '{}' };
/** How long the host takes over each action. It is enough for a phone to earn the message that `catchUp` sends. */
const STEP_MS = 100;

export interface Fetched {
  status: number | undefined;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

export async function fetchFrom(
  host: string,
  url: string,
  options: http.RequestOptions = {},
): Promise<Fetched> {
  const request = http.request(`http://${host}`, { path: url, agent: false, ...options }).end();
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** Listens on a port of 127.0.0.1 until the test ends. It rejects if the port is taken. */
export async function occupy(port = 0): Promise<number> {
  const server = net.createServer();
  await once(server.listen(port, LOOPBACK), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as net.AddressInfo).port;
}

export class Room {
  readonly phones: Phones;
  readonly errors: unknown[] = [];
  readonly scripted: ScriptedPhone[] = [];
  elapsed = 0;
  private readonly news = new EventEmitter();

  constructor(
    readonly copy: RunningCopy = launch(),
    port = 0,
  ) {
    if (!vi.isFakeTimers())
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
    const pageFolder = emptyFolder();
    fs.mkdirSync(pageFolder);
    for (const [name, text] of Object.entries(PAGE)) fs.writeFileSync(path.join(pageFolder, name), text);
    copy.clock.elapsed = () => this.elapsed;
    this.phones = new Phones({
      ...copy,
      fixedAddress: { address: LOOPBACK, port },
      pageFolder,
      act: (work) => copy.storage.act(work),
      readPicture: (file) => copy.media.read(file),
      onError: (error) => this.errors.push(error),
    });
    this.phones.onChange = () => this.news.emit('change');
    onTestFinished(() => {
      this.stop();
      vi.useRealTimers();
      expect(this.errors).toEqual([]);
    });
  }

  get door(): HostDoor {
    return present(this.phones.forHost);
  }

  get host(): string {
    return present(this.door.host);
  }

  get showId(): string {
    return present(this.copy.hosted.current).id;
  }

  get state(): HostedState {
    return present(this.copy.hosted.current).state;
  }

  /** Starts a show for guests, unless `request` says otherwise. */
  start(request: Partial<ShowRequest> = {}): Promise<this> {
    return this.open(() =>
      this.copy.desk.start({ ...USUAL_PLAN, hasPhones: true, isIndividual: true, ...request }, 1),
    );
  }

  startRecord(record: HostedRecord): Promise<this> {
    return this.open(() => this.copy.hosted.start(record));
  }

  resume(showId: string): Promise<this> {
    return this.open(() => this.copy.hosted.show(showId));
  }

  /** Runs a call from the host's window, and waits until every phone has heard of it. */
  async act<T>(work: () => T): Promise<T> {
    this.elapsed += STEP_MS;
    const result = await this.copy.storage.act(work);
    await this.phones.update();
    await this.catchUp();
    return result;
  }

  async move(...moves: HostMove[]): Promise<void> {
    for (const move of moves)
      unwrap(
        await this.act(() => this.copy.hosted.move({ gameId: this.showId, turn: this.state.turn }, move)),
      );
  }

  /** Makes the host's plainest move, if the show has one. The first seat takes the hot seat, and the first case is opened. */
  async step(): Promise<void> {
    const { next, actions, awaited, responses } = controlsOf(this.state);
    const { scene } = roomView(this.state);
    const [seat, response] = [awaited[0], responses[0]];
    if (isOver(this.state)) await this.act(() => {});
    else if (actions.includes('contestant') && next !== 'choices' && next !== 'reveal')
      await this.move({ kind: 'contestant', seat: present(this.state.seats[0]).id });
    else if (next) await this.move({ kind: 'next' });
    else if (scene.way === 'deal') await this.move({ kind: 'case', number: present(scene.onStage[0]) });
    else await this.move({ kind: 'enter', seat: present(seat), response: present(response) });
  }

  async change(change: DoorChange): Promise<void> {
    unwrap(await this.act(() => this.phones.change(change)));
  }

  leave(): Promise<void> {
    return this.act(() => this.copy.hosted.leave(this.showId));
  }

  /** Makes a phone that has not connected yet. */
  phone(options?: ConstructorParameters<typeof ScriptedPhone>[1]): ScriptedPhone {
    this.scripted.push(new ScriptedPhone(this.host, options));
    return present(this.scripted.at(-1));
  }

  /** Makes a phone that has given the code. */
  async arrive(): Promise<ScriptedPhone> {
    const phone = this.phone();
    await phone.enter(this.door.code);
    return phone;
  }

  async seat(name?: string): Promise<ScriptedPhone> {
    const phone = await this.arrive();
    await phone.sit(name);
    return phone;
  }

  async seatGuests(count: number): Promise<ScriptedPhone[]> {
    const phones = [];
    while (phones.length < count) phones.push(await this.seat());
    return phones;
  }

  seatIdOf(phone: ScriptedPhone): string {
    return present(this.state.seats[present(phone.seated).seat.position]).id;
  }

  async catchUp(): Promise<void> {
    await Promise.all(this.scripted.filter(({ isSilent }) => !isSilent).map((phone) => phone.catchUp()));
  }

  /** Lets time pass, in steps short enough for the phones to answer each beat. */
  async pass(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= 500) {
      this.elapsed += Math.min(left, 500);
      await vi.advanceTimersByTimeAsync(Math.min(left, 500));
      await this.catchUp();
    }
  }

  /** Waits until the windows have been told of a door that passes the test. */
  async until(isWanted: (door: HostDoor) => unknown): Promise<void> {
    while (!isWanted(this.door)) await once(this.news, 'change');
  }

  /** Stops as a kill would, and starts again with nothing on screen. */
  restart(): Room {
    this.stop();
    return new Room(relaunch(this.copy));
  }

  private stop(): void {
    this.phones.stop();
    for (const phone of this.scripted) phone.hangUp();
  }

  private async open(work: () => Result<null, Message>): Promise<this> {
    unwrap(await this.act(work));
    if (this.phones.forHost) await this.until(({ network }) => network.host ?? network.problem);
    return this;
  }
}
