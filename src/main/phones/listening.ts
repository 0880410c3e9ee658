// Keeps the server listening where phones can reach it, while the computer's networks come and go.
import { networkInterfaces } from 'node:os';
import type { Network, NetworkAddress } from '../../contract/phone-door';
import { addressesOf, type Adapters } from './addresses';
import type { FixedAddress } from './fixed-address';
import type { PhoneServer } from './server';

const USUAL_PORT = 8484;
/** These neighbours of the usual port are tried before any free one, because they are as easy to type. */
const SPARE_PORTS = [8485, 8486, 8487];
const CHECK_MS = 2000;

export interface ListeningParts {
  fixed: FixedAddress | null;
  /** Where the show listened before. Phones that are waiting for it to come back know only that address. */
  before: FixedAddress | null;
  /** The address that the host picked by hand before. */
  chosen?: string;
  serverAt(address: string): PhoneServer;
  onChange(): void;
  adapters?: () => Adapters;
}

export class Listening {
  server: PhoneServer | null = null;
  private addresses: NetworkAddress[] = [];
  private problem: Network['problem'] = null;
  private last: FixedAddress | null;
  private hasMoved = false;
  private chosen: string | undefined;
  private checked: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | null;

  constructor(private readonly parts: ListeningParts) {
    [this.last, this.chosen] = [parts.before, parts.chosen];
    this.timer = setInterval(() => void this.check(), CHECK_MS);
    void this.check();
  }

  get network(): Network {
    const { server, addresses, problem, hasMoved } = this;
    return { host: server?.host ?? null, address: server?.address ?? null, addresses, problem, hasMoved };
  }

  /** Moves to another of the listed addresses. */
  choose(address: string): Promise<void> {
    this.chosen = address;
    return this.check();
  }

  /** Looks at the networks again. Checks run one at a time, so that two servers never start. */
  check(): Promise<void> {
    return (this.checked = this.checked.then(async () => {
      const before = JSON.stringify(this.network);
      await this.follow();
      if (JSON.stringify(this.network) !== before) this.parts.onChange();
    }));
  }

  stop(): void {
    if (this.timer) clearInterval(this.timer);
    this.server?.close();
    [this.timer, this.server] = [null, null];
  }

  /** The address stays for as long as it exists, unless it is a virtual adapter's that was only a last resort. */
  private wantedAddress(): string | undefined {
    const { addresses, chosen, last } = this;
    const wanted =
      addresses.find(({ address }) => address === chosen) ??
      addresses.find(({ address, isVirtual }) => address === last?.address && !isVirtual);
    return (wanted ?? addresses[0])?.address;
  }

  private readAddresses(): void {
    try {
      this.addresses = addressesOf((this.parts.adapters ?? networkInterfaces)());
    } catch {
      // The system can fail to list its adapters while one is coming or going. The last list serves until the next check.
    }
  }

  private async follow(): Promise<void> {
    if (!this.timer) return;
    const { fixed } = this.parts;
    if (!fixed) this.readAddresses();
    const address = fixed?.address ?? this.wantedAddress();
    if (this.server && address === this.server.address) return;
    this.server?.close();
    this.server = null;
    const server = address === undefined ? null : await this.listenAt(address);
    if (!this.timer) return server?.close();
    [this.server, this.problem] = [server, server ? null : address ? 'cannot-listen' : 'no-network'];
    if (!server) return;
    const { last } = this;
    this.hasMoved ||= last !== null && (last.address !== server.address || last.port !== server.port);
    this.last = { address: server.address, port: server.port };
  }

  private async listenAt(address: string): Promise<PhoneServer | null> {
    const [{ fixed }, server] = [this.parts, this.parts.serverAt(address)];
    const earlier = this.last ? [this.last.port] : [];
    const ports = fixed?.port
      ? [fixed.port]
      : [...earlier, ...(fixed ? [] : [USUAL_PORT, ...SPARE_PORTS]), 0];
    for (const port of ports) {
      const isListening = await server.listen(port).then(
        () => true,
        () => false,
      );
      if (isListening) return server;
    }
    return null;
  }
}
