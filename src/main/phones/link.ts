// One phone's WebSocket. It checks what arrives, and drops a phone that breaks a limit or falls silent.
import * as v from 'valibot';
import type { RawData, WebSocket } from 'ws';
import { REPLACED_CODE, SILENCE_MS } from '../../contract/phone-limits';
import { PhoneMessageSchema, type HostMessage, type PhoneMessage } from '../../contract/phones';
import type { Clock } from '../clock';
import { parseJson } from '../storage/json-text';
import { MESSAGE_BURST, MESSAGES_A_SECOND, MOST_UNSENT_BYTES, REQUEST_MS } from './limits';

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
  /** How many more messages the phone may send just now. */
  private allowance = MESSAGE_BURST;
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

  admit(): void {
    this.admitBy = Infinity;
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
    const now = this.clock.elapsed();
    const earned = ((now - this.heardAt) / 1000) * MESSAGES_A_SECOND;
    [this.allowance, this.heardAt] = [Math.min(MESSAGE_BURST, this.allowance + earned) - 1, now];
    if (this.allowance < 0) this.socket.terminate();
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
