import type { HostMessage, PhoneMessage, SeatedView } from '../../contract/phones';
import type { Kept, Pending, SeatResponse } from './kept';

/** What the phone shows as its response. A `held` one counts, but is not on the host's disk. */
export interface Given {
  response: SeatResponse;
  delivery: 'sending' | 'held' | 'sent';
}

/** A response was `refused`, or is `unconfirmed` because the show moved on before its receipt could arrive. */
export type Mishap = 'refused' | 'unconfirmed';

type Receipt = Extract<HostMessage, { kind: 'receipt' }>;

/** Keeps the latest response until main has it on disk. */
export class Outbox {
  mishap: Mishap | null = null;
  /** A response whose receipt has come ahead of the view that carries it. */
  private saved: Pending | null = null;
  private heldNumber: number | null = null;
  private promptId: string | undefined;

  constructor(private readonly kept: Kept) {}

  /** The message to send now, and again on each new line. */
  get unsent(): PhoneMessage | null {
    const { pending } = this.kept.values;
    return pending ? { kind: 'respond', ...pending } : null;
  }

  put(prompt: string, response: SeatResponse): void {
    const number = (this.kept.values.count ?? 0) + 1;
    this.kept.change({ count: number, pending: { number, prompt, response } });
    this.mishap = null;
  }

  /**
   * A view never settles a pending response, even one that it carries. After A, B and A again, the view may carry the
   * first A while B is still on its way.
   */
  takeView({ prompt, response, isOnDisk }: SeatedView): void {
    const { pending } = this.kept.values;
    const isHeld = pending !== undefined && pending.number === this.heldNumber;
    if (isHeld && (pending.prompt !== prompt?.id || (isOnDisk && response === pending.response)))
      this.kept.change({ pending: undefined });
    if (prompt?.id !== this.promptId) this.mishap = null;
    this.promptId = prompt?.id;
    this.saved = null;
  }

  takeReceipt({ number, outcome }: Receipt, view: SeatedView | null): void {
    const { pending } = this.kept.values;
    if (pending?.number !== number) return;
    if (outcome === 'held') {
      this.heldNumber = number;
      return;
    }
    this.kept.change({ pending: undefined });
    if (outcome === 'saved') this.saved = pending;
    else if (view?.prompt?.id !== pending.prompt) this.mishap = 'unconfirmed';
    // A repeat is refused after the lock, although the first copy counted.
    else if (view.response !== pending.response) this.mishap = 'refused';
  }

  /** Once a prompt is locked, only what main has is shown. */
  givenIn({ prompt, response, isOnDisk }: SeatedView): Given | null {
    const { pending } = this.kept.values;
    if (prompt?.isOpen && pending?.prompt === prompt.id)
      return {
        response: pending.response,
        delivery: pending.number === this.heldNumber ? 'held' : 'sending',
      };
    if (this.saved && this.saved.prompt === prompt?.id)
      return { response: this.saved.response, delivery: 'sent' };
    return response === null || response === 'none'
      ? null
      : { response, delivery: isOnDisk ? 'sent' : 'held' };
  }
}
