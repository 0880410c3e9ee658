import { BEAT_MS, SILENCE_MS } from '../../contract/phone-limits';
import type { HostMessage, PhoneMessage } from '../../contract/phones';

export const LINE_TIMES = { beatMs: BEAT_MS, silenceMs: SILENCE_MS };

interface Listener {
  opened(): void;
  heard(message: HostMessage): void;
  /** The code is the socket's closing code. It is undefined if the line went silent. */
  lost(code?: number): void;
}

function parsed(data: unknown): HostMessage | null {
  try {
    return JSON.parse(String(data)) as HostMessage | null;
  } catch {
    return null;
  }
}

/** One socket to main, with its heartbeat. It is lost when it closes, goes silent, or takes too long to open. */
export class Line {
  private heardAt = Date.now();
  private beat: ReturnType<typeof setInterval> | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly listener: Listener,
    private readonly times: typeof LINE_TIMES,
  ) {
    socket.onopen = () => {
      this.listen();
      this.beat = setInterval(() => this.send({ kind: 'beat' }), times.beatMs);
      listener.opened();
    };
    socket.onmessage = ({ data }) => {
      this.listen();
      const message = parsed(data);
      if (message) listener.heard(message);
    };
    // A close always follows an error.
    socket.onerror = () => {};
    socket.onclose = ({ code }) => this.lose(code);
    this.listen();
  }

  /** Timers stand still while a phone sleeps, so this goes by the date. */
  get isAlive(): boolean {
    return this.socket.readyState === this.socket.OPEN && Date.now() - this.heardAt < this.times.silenceMs;
  }

  send(message: PhoneMessage): void {
    if (this.socket.readyState === this.socket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** The listener hears nothing more. A socket on a dead link can take minutes to report that it has closed. */
  hangUp(): void {
    clearInterval(this.beat);
    clearTimeout(this.silence);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private listen(): void {
    this.heardAt = Date.now();
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.lose(), this.times.silenceMs);
  }

  private lose(code?: number): void {
    this.hangUp();
    this.listener.lost(code);
  }
}
