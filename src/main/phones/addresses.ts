// Chooses the address that phones are told to visit. A laptop often has several: its Wi-Fi, a VPN's, and one for each
// virtual machine. Phones can reach only a physical adapter's.
import { BlockList } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import type { NetworkAddress } from '../../contract/phone-door';

export type Adapters = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'mac'>[] | undefined>;

const PRIVATE = new BlockList();
PRIVATE.addSubnet('10.0.0.0', 8);
PRIVATE.addSubnet('172.16.0.0', 12);
PRIVATE.addSubnet('192.168.0.0', 16);

const VIRTUAL_NAME =
  /^(br-|bridge|docker|lx[cd]|podman|ppp|ipsec|tap|u?tun|veth|virbr|vbox|vmnet|vnic|wg|zt)|virtual|vmware|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|bluetooth/i;
/** Windows gives many virtual adapters plain names, such as "Ethernet 2". These are the makers' prefixes of their MAC addresses. */
const VIRTUAL_MAC =
  /^(00:00:00|00:05:69|00:05:9a|00:09:0f|00:15:5d|00:1c:42|00:50:56|00:ff:|02:50:41|0a:00:27)/i;
const WIRELESS_NAME = /^(wl|wi-?fi|wlan|en0$)/i;

/** Lists the computer's private IPv4 addresses, with the likeliest first: Wi-Fi, then cables, then virtual adapters. */
export function addressesOf(adapters: Adapters): NetworkAddress[] {
  const found = Object.entries(adapters).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, address }) => family === 'IPv4' && PRIVATE.check(address))
      .map(({ address, mac }) => ({
        address,
        adapter,
        isVirtual: VIRTUAL_NAME.test(adapter) || VIRTUAL_MAC.test(mac),
      })),
  );
  const rankOf = ({ adapter, isVirtual }: NetworkAddress): number =>
    isVirtual ? 2 : Number(!WIRELESS_NAME.test(adapter));
  return found.sort((a, b) => rankOf(a) - rankOf(b));
}
