// The phone's side of the contract. It gets into the show, and gets back in whenever the line is lost.
import { REPLACED_CODE } from '../../contract/phone-limits';
import type { HostMessage, PhoneMessage, PhoneView, SeatedView } from '../../contract/phones';
import type { Kept, SeatResponse } from './kept';
import { Line, LINE_TIMES } from './line';
import { Outbox, type Given, type Mishap } from './outbox';

const TIMES = {
  ...LINE_TIMES,
  firstRetryMs: 250,
  longestRetryMs: 3000,
  /** How long the phone looks out for the host's next show. */
  afterGoodbyeMs: 30 * 60_000,
};

/** Phones can share an address, so a scanned code may be turned away for someone else's wrong one. */
const RETRIES_OF_SCANNED_CODE = 2;

export interface LinkState {
  /** It is `lost` once an attempt has failed, `replaced` while another tab has the seat, and `left` after a goodbye. */
  status: 'needs-code' | 'connecting' | 'live' | 'lost' | 'replaced' | 'left';
  view: PhoneView | null;
  /** When the view arrived, which its clock counts from. */
  viewAt: number;
  token: string | null;
  /** The code that main has turned away, and when it will read another. */
  wrongCode: { code: string; retryAt: number } | null;
  given: Given | null;
  mishap: Mishap | null;
}

export type DoorMessage = Extract<PhoneMessage, { kind: 'take-seat' | 'spin' | 'join' }>;

interface Surroundings {
  openSocket(): WebSocket;
  kept: Kept;
  isHidden(): boolean;
  onChange(state: LinkState): void;
  times?: Partial<typeof TIMES>;
}

export class Link {
  private status: LinkState['status'] = 'needs-code';
  private view: PhoneView | null = null;
  private viewAt = 0;
  private wrongCode: LinkState['wrongCode'] = null;
  private code: string | undefined;
  private codeRetries = 0;
  private line: Line | null = null;
  private failures = 0;
  private leftAt = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly outbox: Outbox;
  private readonly times: typeof TIMES;

  constructor(private readonly around: Surroundings) {
    this.outbox = new Outbox(around.kept);
    this.times = { ...TIMES, ...around.times };
  }

  get state(): LinkState {
    const { status, view, viewAt, wrongCode, seated, outbox } = this;
    const [token, given] = [this.around.kept.values.token ?? null, seated && outbox.givenIn(seated)];
    return { status, view, viewAt, token, wrongCode, given, mishap: outbox.mishap };
  }

  private get seated(): SeatedView | null {
    return this.view?.screen === 'seated' ? this.view : null;
  }

  /** Starts with the code in the page's address, if it has one. */
  start(scannedCode?: string): void {
    this.around.kept.read();
    if (scannedCode || this.around.kept.values.token) this.enter(scannedCode, RETRIES_OF_SCANNED_CODE);
    else this.askForCode();
  }

  typeCode(code: string): void {
    this.enter(code, 0);
  }

  askForCode(): void {
    this.stop();
    this.view = null;
    this.become('needs-code');
  }

  /** Takes the seat back from another tab. */
  takeOver(): void {
    this.start(this.code);
  }

  /** Call this when the page becomes visible, or the device comes online. */
  wake(): void {
    if (this.status === 'needs-code' || this.status === 'replaced' || this.line?.isAlive) return;
    this.failures = 0;
    this.connect();
    if (this.status === 'live') this.become('lost');
  }

  knock(message: DoorMessage): void {
    if (this.status === 'live') this.line?.send(message);
  }

  respond(response: SeatResponse): void {
    const prompt = this.seated?.prompt;
    if (!prompt?.isOpen || this.state.given?.response === response) return;
    this.outbox.put(prompt.id, response);
    if (this.status === 'live') this.sendUnsent();
    this.around.onChange(this.state);
  }

  stop(): void {
    clearTimeout(this.retry);
    this.line?.hangUp();
    this.line = null;
  }

  private enter(code: string | undefined, retries: number): void {
    this.code = code?.toUpperCase();
    this.codeRetries = retries;
    this.wrongCode = null;
    this.failures = 0;
    this.connect();
    this.become('connecting');
  }

  private become(status: LinkState['status']): void {
    this.status = status;
    this.around.onChange(this.state);
  }

  private connect(): void {
    this.stop();
    this.line = new Line(
      this.around.openSocket(),
      {
        opened: () =>
          this.line?.send({ kind: 'hello', code: this.code, token: this.around.kept.values.token }),
        heard: (message) => this.hear(message),
        lost: (code) => this.lose(code),
      },
      this.times,
    );
  }

  /** A hidden page waits for `wake`. Otherwise a forgotten tab would take the seat from the one in use. */
  private connectAfter(ms: number): void {
    this.stop();
    this.retry = setTimeout(() => {
      if (!this.around.isHidden()) this.connect();
    }, ms);
  }

  private lose(code?: number): void {
    this.stop();
    if (code === REPLACED_CODE) return this.become('replaced');
    const { firstRetryMs, longestRetryMs, afterGoodbyeMs } = this.times;
    if (this.status === 'left') {
      if (Date.now() - this.leftAt < afterGoodbyeMs) this.connectAfter(longestRetryMs);
      return;
    }
    // The random part keeps a whole room from coming back in the same instant.
    this.connectAfter(
      Math.min(firstRetryMs * 2 ** this.failures++, longestRetryMs) * (1 - Math.random() / 3),
    );
    this.become('lost');
  }

  private sendUnsent(): void {
    const { unsent } = this.outbox;
    if (unsent && this.seated) this.line?.send(unsent);
  }

  private hear(message: HostMessage): void {
    switch (message.kind) {
      case 'beat':
        // Only a line that has lasted resets the back-off. Main may answer a phone and close on it at once.
        this.failures = 0;
        return;
      case 'wrong-code':
        return this.turnAway(message.waitMs);
      case 'welcome':
        // Two shows can have prompts with the same id, so a response must not outlive its token.
        if (message.token !== this.around.kept.values.token)
          this.around.kept.change({ token: message.token, pending: undefined });
        return;
      case 'view':
        return this.show(message.view);
      case 'receipt':
        this.outbox.takeReceipt(message, this.seated);
        return this.around.onChange(this.state);
      case 'goodbye':
        // The host's next show may keep this token, and it counts its prompts from the start.
        this.around.kept.change({ pending: undefined });
        this.leftAt = Date.now();
        this.connectAfter(this.times.longestRetryMs);
        return this.become('left');
    }
  }

  private show(view: PhoneView): void {
    const isBack = this.status !== 'live' || !this.seated;
    [this.view, this.viewAt, this.codeRetries] = [view, Date.now(), 0];
    if (this.seated) this.outbox.takeView(this.seated);
    if (isBack) this.sendUnsent();
    this.become('live');
  }

  private turnAway(waitMs: number): void {
    if (this.code && waitMs > 0 && this.codeRetries-- > 0) return this.connectAfter(waitMs);
    // A code that once worked was no mistake. Its show has gone.
    this.wrongCode = this.code && !this.view ? { code: this.code, retryAt: Date.now() + waitMs } : null;
    this.askForCode();
  }
}
