// A phone with no page. It speaks the contract over a real socket, for unit tests, end-to-end tests and benchmarks.
import { EventEmitter, once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { SOCKET_PATH } from '../../contract/phone-limits';
import type { HostMessage, PhoneMessage, PhoneView, SeatedView } from '../../contract/phones';
import type { SeatResponse } from '../../engine/hosting/events';
import { present } from '../../engine/result';

type Heard<Kind> = Extract<HostMessage, { kind: Kind }>;

export class ScriptedPhone {
  token: string | undefined;
  view: PhoneView | null = null;
  /** Every message from main, as it was sent. */
  readonly texts: string[] = [];
  /** The phone answers each of main's beats with its own, unless it is silent. */
  isSilent = false;
  /** Resolves to the socket's closing code. */
  closed: Promise<number> = Promise.resolve(0);
  private socket: WebSocket | null = null;
  private responses = 0;
  private readonly news = new EventEmitter().setMaxListeners(0);

  /** `host` is the address and port that the lobby shows. */
  constructor(
    readonly host: string,
    private readonly options: ClientOptions = {},
  ) {}

  /** Joins as a guest under a spun name, or takes the free seat that has that name. */
  static async seated(host: string, code: string, seatName?: string): Promise<ScriptedPhone> {
    const phone = new ScriptedPhone(host);
    await phone.enter(code);
    await phone.sit(seatName);
    return phone;
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  get seated(): SeatedView | null {
    return this.view?.screen === 'seated' ? this.view : null;
  }

  /** Opens a new socket, and says nothing yet. */
  async open(): Promise<WebSocket> {
    this.hangUp();
    const socket = new WebSocket(`ws://${this.host}${SOCKET_PATH}`, {
      origin: `http://${this.host}`,
      ...this.options,
    });
    [this.socket, this.view] = [socket, null];
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('error', () => {});
    socket.on('message', (data: Buffer) => this.hear(data.toString()));
    await once(socket, 'open');
    return socket;
  }

  /** Connects, gives the code and any token that it has, and waits for its first view. */
  async enter(code?: string): Promise<PhoneView> {
    await this.open();
    const reply = await this.hello(code);
    if (reply.kind === 'wrong-code') throw new Error('The phone was turned away');
    return this.until(() => true);
  }

  hello(code?: string): Promise<Heard<'welcome' | 'wrong-code'>> {
    this.send({ kind: 'hello', code, token: this.token });
    return this.next((message) => message.kind === 'welcome' || message.kind === 'wrong-code');
  }

  async sit(seatName?: string): Promise<void> {
    const { view } = this;
    const seats = view?.screen === 'seats' ? view.seats : view?.screen === 'guest' ? view.freeSeats : [];
    if (seatName === undefined) this.send({ kind: 'join' });
    else this.send({ kind: 'take-seat', seat: present(seats.find(({ name }) => name === seatName)).id });
    await this.until(({ screen }) => screen === 'seated');
  }

  /** Responds to the prompt in its view, or to the one given, and waits for the receipt. */
  async respond(
    response: SeatResponse,
    prompt = present(this.seated?.prompt).id,
  ): Promise<Heard<'receipt'>['outcome']> {
    const number = ++this.responses;
    this.send({ kind: 'respond', number, prompt, response });
    const isReceipt = (message: HostMessage): message is Heard<'receipt'> =>
      message.kind === 'receipt' && message.number === number;
    return (await this.next(isReceipt)).outcome;
  }

  /** Waits until the view passes the test. It rejects if the socket closes first. */
  async until(isWanted: (view: PhoneView) => unknown): Promise<PhoneView> {
    if (!this.view || !isWanted(this.view))
      await this.next(
        (message): message is Heard<'view'> => message.kind === 'view' && Boolean(isWanted(message.view)),
      );
    return present(this.view);
  }

  /** Waits for everything that main has already sent. */
  async catchUp(): Promise<void> {
    if (!this.socket || !this.isOpen) return;
    this.socket.ping();
    await Promise.race([once(this.socket, 'pong'), this.closed]);
  }

  send(message: PhoneMessage): void {
    this.socket?.send(JSON.stringify(message));
  }

  hangUp(): void {
    this.socket?.terminate();
  }

  private next<Wanted extends HostMessage>(
    isWanted: (message: HostMessage) => message is Wanted,
  ): Promise<Wanted> {
    return new Promise((resolve, reject) => {
      const listener = (message: HostMessage): void => {
        if (!isWanted(message)) return;
        this.news.off('message', listener);
        resolve(message);
      };
      this.news.on('message', listener);
      void this.closed.then(() => reject(new Error('The phone’s socket closed')));
    });
  }

  private hear(text: string): void {
    this.texts.push(text);
    const message = JSON.parse(text) as HostMessage;
    if (message.kind === 'beat' && !this.isSilent) this.send({ kind: 'beat' });
    if (message.kind === 'welcome') this.token = message.token;
    if (message.kind === 'view') this.view = message.view;
    this.news.emit('message', message);
  }
}
