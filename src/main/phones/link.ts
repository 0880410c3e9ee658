// One phone's WebSocket. It checks what arrives, and drops a phone that breaks a limit or falls silent.
import * as v from 'valibot';
import type { RawData, WebSocket } from 'ws';
import { REPLACED_CODE, SILENCE_MS } from '../../contract/phone-limits';
import { PhoneMessageSchema, type HostMessage, type PhoneMessage } from '../../contract/phones';
import type { Clock } from '../clock';
import { parseJson } from '../storage/json-text';
import { Allowance } from './allowance';
import { MOST_UNSENT_BYTES, REQUEST_MS } from './limits';

export interface Arrival {
  link: Link;
  message: Exclude<PhoneMessage, { kind: 'beat' }>;
  /** When it arrived, by the clock's elapsed time. */
  at: number;
}

export interface LinkListener {
  onMessage(arrival: Arrival): void;
  onClose(link: Link): void;
}

export class Link {
  private heardAt: number;
  private allowance = new Allowance();
  /** When the link is dropped, unless it has given the room code or a token by then. */
  private admitBy: number;
  private lastView = '';

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
    private readonly clock: Clock,
    private readonly listener: LinkListener,
  ) {
    this.heardAt = clock.elapsed();
    this.admitBy = this.heardAt + REQUEST_MS;
    socket.on('message', (data) => this.receive(data));
    // A browser never sends these frames itself, but they must not be a way round the limit.
    socket.on('ping', () => this.spend()).on('pong', () => this.spend());
    socket.on('error', () => socket.terminate());
    socket.on('close', () => listener.onClose(this));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: HostMessage): void {
    this.write(JSON.stringify(message));
  }

  /** From now on the link draws on its phone's own allowance, so that connecting again is no way round the limit. */
  admit(allowance: Allowance): void {
    if (!allowance.spend(this.allowance.spent, this.clock.elapsed())) this.socket.terminate();
    [this.allowance, this.admitBy] = [allowance, Infinity];
  }

  /** Sends the JSON of a view, unless the phone has that very view already. */
  show(view: string): void {
    if (view !== this.lastView) this.write(`{"kind":"view","view":${view}}`);
    this.lastView = view;
  }

  /** The phone shows its own response over its last view. So that same view is news to it, if the host clears the response. */
  forgetView(): void {
    this.lastView = '';
  }

  beat(): void {
    const now = this.clock.elapsed();
    if (now - this.heardAt > SILENCE_MS || now > this.admitBy) this.socket.terminate();
    else this.send({ kind: 'beat' });
  }

  /** Closes this link because the same phone has opened another. The code tells its page not to fight back. */
  replace(): void {
    this.socket.close(REPLACED_CODE);
  }

  private write(text: string): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }

  /** Counts one message against the limit on their rate, and gives whether the link is still open. */
  private spend(): boolean {
    this.heardAt = this.clock.elapsed();
    if (!this.allowance.spend(1, this.heardAt)) this.socket.terminate();
    return this.isOpen;
  }

  private receive(data: RawData): void {
    if (!this.spend()) return;
    const message = v.safeParse(PhoneMessageSchema, parseJson((data as Buffer).toString()));
    if (!message.success) this.socket.terminate();
    else if (message.output.kind !== 'beat')
      this.listener.onMessage({ link: this, message: message.output, at: this.heardAt });
  }
}
