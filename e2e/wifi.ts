// A network that can be cut as Wi-Fi is: bytes vanish, and neither side is told. It is a SOCKS 4 proxy on loopback, so a
// phone that goes through it still asks for the app's own address.
import { once } from 'node:events';
import net from 'node:net';

const GRANTED = Buffer.from([0, 0x5a, 0, 0, 0, 0, 0, 0]);

export class Wifi {
  #isCut = false;
  #sockets = new Set();
  #server;

  /** Every connection goes to the port in `url`, on loopback, whatever it asks for. */
  static async to(url) {
    const wifi = new Wifi();
    wifi.#server = net.createServer((phone) => {
      wifi.#keep(phone).once('data', () => wifi.#join(phone, Number(new URL(url).port)));
    });
    await once(wifi.#server.listen(0, '127.0.0.1').unref(), 'listening');
    return wifi;
  }

  get proxy() {
    return `socks4://127.0.0.1:${this.#server.address().port}`;
  }

  cut() {
    this.#isCut = true;
  }

  /** A connection that has lost bytes cannot go on, so the phone must make a new one. */
  mend() {
    this.#sockets.forEach((socket) => socket.destroy());
    this.#isCut = false;
  }

  #keep(socket) {
    this.#sockets.add(socket);
    return socket
      .unref()
      .on('error', () => {})
      .on('close', () => this.#sockets.delete(socket));
  }

  #join(phone, port) {
    if (this.#isCut) return;
    const app = this.#keep(net.connect(port, '127.0.0.1', () => phone.write(GRANTED)));
    const carry = (from, to) =>
      from.on('data', (bytes) => this.#isCut || to.write(bytes)).on('close', () => this.#isCut || to.end());
    carry(phone, app);
    carry(app, phone);
  }
}
