// The server that phones connect to. It listens on one address, serves the page and the present picture, and turns each
// WebSocket into a `Link`. It knows nothing about shows.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { BEAT_MS, SOCKET_PATH } from '../../contract/phone-limits';
import type { Clock } from '../clock';
import { MOST_CONNECTIONS, MOST_CONNECTIONS_AN_ADDRESS, MOST_MESSAGE_BYTES, REQUEST_MS } from './limits';
import { Link, type LinkListener } from './link';
import type { PageFile } from './page-files';

export interface ServerListener extends LinkListener {
  /** Called for each connection from another device, which proves that the network lets phones through. */
  onReached(): void;
  /** Gives a picture's bytes, if the phone with that token may see it now. */
  pictureFor(file: string, token: string): Uint8Array | null;
}

const PICTURE_PATH = /^\/picture\/([\w.]+)\?token=([\w-]+)$/;
/** How long phones get to read the goodbye before their connections are cut. */
const GOODBYE_MS = 500;

export class PhoneServer {
  /** The address and port, as a browser writes them in its `Host` header. */
  host = '';
  port = 0;
  private readonly http = http.createServer({
    headersTimeout: REQUEST_MS,
    requestTimeout: REQUEST_MS,
    connectionsCheckingInterval: BEAT_MS,
  });
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  private readonly connections = new Map<string, Set<Socket>>();
  private readonly links = new Set<Link>();
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    readonly address: string,
    private readonly files: ReadonlyMap<string, PageFile>,
    private readonly clock: Clock,
    private readonly listener: ServerListener,
  ) {
    this.http.maxConnections = MOST_CONNECTIONS;
    this.http.setTimeout(REQUEST_MS);
    this.http.on('connection', (socket) => this.admit(socket));
    this.http.on('request', (request, response) => this.respond(request, response));
    this.http.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
  }

  /** Rejects if the port is taken, or if the address is not this computer's. It can then be called again. */
  async listen(port: number): Promise<void> {
    await once(this.http.listen({ host: this.address, port, backlog: MOST_CONNECTIONS }), 'listening');
    // An error now is a connection that could not be accepted, and that phone tries again.
    this.http.on('error', () => {});
    this.port = (this.http.address() as AddressInfo).port;
    this.host = new URL(`http://${this.address}:${this.port}`).host;
    this.heartbeat = setInterval(() => this.links.forEach((link) => link.beat()), BEAT_MS);
  }

  sayGoodbye(): void {
    for (const link of this.links) link.send({ kind: 'goodbye' });
  }

  /** Stops listening at once, so that the port is free for the next show. */
  close(): void {
    clearInterval(this.heartbeat);
    this.http.close();
    this.sockets.close();
    for (const socket of this.sockets.clients) socket.close();
    const cut = (): void => this.connections.forEach((all) => all.forEach((socket) => socket.destroy()));
    setTimeout(cut, GOODBYE_MS).unref();
  }

  dropLinks(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private admit(socket: Socket): void {
    const { remoteAddress = '' } = socket;
    const others = this.connections.get(remoteAddress) ?? new Set();
    if (others.size >= MOST_CONNECTIONS_AN_ADDRESS) return void socket.destroy();
    this.connections.set(remoteAddress, others.add(socket));
    socket.on('close', () => {
      others.delete(socket);
      if (others.size === 0) this.connections.delete(remoteAddress);
    });
    if (remoteAddress !== this.address || remoteAddress.startsWith('127.')) this.listener.onReached();
  }

  /**
   * A web page elsewhere can make a visitor's browser call this server. Its requests carry that page's name, in `Origin`
   * or, if it has pointed its own name at this address, in `Host`.
   */
  private isFromOurPage({ headers: { host, origin } }: http.IncomingMessage, needsOrigin: boolean): boolean {
    return host === this.host && (origin === undefined ? !needsOrigin : origin === `http://${this.host}`);
  }

  private respond(request: http.IncomingMessage, response: http.ServerResponse): void {
    const reply = (status: number, headers: http.OutgoingHttpHeaders = {}, body?: Uint8Array): void => {
      response.writeHead(status, { ...this.commonHeaders, 'content-length': body?.length ?? 0, ...headers });
      response.end(body);
    };
    if (!this.isFromOurPage(request, false)) return reply(403);
    if (request.method !== 'GET' && request.method !== 'HEAD') return reply(405, { allow: 'GET, HEAD' });
    const { url = '' } = request;
    const [, name, token = ''] = PICTURE_PATH.exec(url) ?? [];
    const picture = name && this.listener.pictureFor(name, token);
    if (picture)
      return reply(200, { 'content-type': name.endsWith('.png') ? 'image/png' : 'image/jpeg' }, picture);
    // Some apps that scan a QR code add a query of their own.
    const file = this.files.get(url.replace(/\?.*/, ''));
    if (!file) return reply(404);
    if (!request.headers['accept-encoding']?.includes('gzip'))
      return reply(200, { 'content-type': file.type }, file.bytes);
    reply(200, { 'content-type': file.type, 'content-encoding': 'gzip' }, file.gzipped);
  }

  private get commonHeaders(): http.OutgoingHttpHeaders {
    return {
      // Older versions of Safari do not count a WebSocket as 'self', so it is named.
      'content-security-policy':
        `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://${this.host}; ` +
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
      'cross-origin-resource-policy': 'same-origin',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
      // A browser would otherwise hold several idle connections, which count against the limits.
      connection: 'close',
    };
  }

  private upgrade(request: http.IncomingMessage, socket: Duplex, head: Buffer): void {
    if (request.url !== SOCKET_PATH || !this.isFromOurPage(request, true)) return void socket.destroy();
    this.sockets.handleUpgrade(request, socket, head, (opened) => {
      const link = new Link(opened, request.socket.remoteAddress ?? '', this.clock, this.listener);
      this.links.add(link);
      opened.on('close', () => this.links.delete(link));
    });
  }
}
