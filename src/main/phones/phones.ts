// Opens a session for phones when a show that takes them comes on screen, and closes it when the host leaves that show.
// The session's code is loaded only then, so a launch pays nothing for it.
import type { DoorChange, HostDoor, RoomDoor } from '../../contract/phone-door';
import { isOver } from '../../engine/hosting/state';
import { refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { ClosedDoor } from './carried-over';
import type { PhoneSession, SessionParts } from './phone-session';

export class Phones {
  /** Called when phones have changed what the windows show. */
  onChange: () => void = () => {};
  private session: PhoneSession | null = null;
  private closed: ClosedDoor | null = null;
  private isStopped = false;

  constructor(private readonly parts: Omit<SessionParts, 'onChange'>) {}

  get forRoom(): RoomDoor | null {
    return this.current?.forRoom ?? null;
  }

  get forHost(): HostDoor | null {
    return this.current?.forHost ?? null;
  }

  change(change: DoorChange): Result<null, Message> {
    return this.current?.change(change) ?? refuse({ id: 'host.notNow' });
  }

  /** Brings the phones up to date with the show on screen, once what has happened to it is on disk. */
  async update(): Promise<void> {
    if (this.session && !this.current) this.close({ saysGoodbye: true });
    try {
      if (this.wantedShow) await this.open();
      await this.session?.update();
    } catch (error) {
      this.parts.onError(error);
    }
  }

  /** Frees the port as the app quits. The phones wait, as after a crash, for the show to be resumed. */
  stop(): void {
    this.isStopped = true;
    this.close({ saysGoodbye: false });
  }

  private close(how: { saysGoodbye: boolean }): void {
    if (this.session) [this.closed, this.session] = [this.session.close(how), null];
  }

  private get current(): PhoneSession | null {
    return this.session?.showId === this.parts.hosted.current?.id ? this.session : null;
  }

  /** The id of the show that needs a session and has none. Looking back at a finished show starts no server. */
  private get wantedShow(): string | null {
    const { current } = this.parts.hosted;
    if (this.session || this.isStopped) return null;
    return current?.state.record.options.hasPhones && !isOver(current.state) ? current.id : null;
  }

  private async open(): Promise<void> {
    const { PhoneSession } = await import('./phone-session');
    await this.parts.act(() => {
      const { wantedShow, closed } = this;
      const parts = { ...this.parts, onChange: () => this.onChange() };
      if (wantedShow) this.session = new PhoneSession(parts, wantedShow, closed);
    });
    this.onChange();
  }
}
