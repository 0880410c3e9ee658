import { isIPv4 } from 'node:net';
import { ok, refuse, type Result } from '../../engine/result';

/** Where `--phones-at` says to listen. Port 0 stands for any free one. */
export interface FixedAddress {
  address: string;
  port: number;
}

const HIGHEST_PORT = 65_535;

/** Reads the value of `--phones-at`. A refusal is English text for the terminal. */
export function parseFixedAddress(text: string): Result<FixedAddress> {
  const [, address = '', port] = /^(.+):(\d+)$/.exec(text) ?? [];
  if (!isIPv4(address) || Number(port) > HIGHEST_PORT)
    return refuse('--phones-at is an IPv4 address and a port, such as 192.168.1.20:8484.');
  return address === '0.0.0.0'
    ? refuse('--phones-at must name one of this computer’s addresses, and not all of them.')
    : ok({ address, port: Number(port) });
}
