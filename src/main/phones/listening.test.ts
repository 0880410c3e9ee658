import { expect, onTestFinished, test } from 'vitest';
import { parsePhonesFlag } from '../launch-flags';
import { addressesOf } from './addresses';
import { Listening } from './listening';

const at = (address, mac = '3c:22:fb:00:00:01') => [{ address, mac, family: 'IPv4' }];
const [WIFI, CABLE, VPN] = ['192.168.1.20', '10.0.0.5', '10.8.0.2'];

/** Follows made-up adapters. Their addresses are not this computer's, so its servers only note what they are asked. */
async function following(adapters, { busy = [], ...parts } = {}) {
  const world = { adapters, open: new Set(), changes: 0 };
  const serverAt = (address) => ({
    address,
    async listen(port) {
      if (busy.includes(port)) throw new Error('EADDRINUSE');
      this.port = port || 50_000;
      world.open.add((this.host = `${address}:${this.port}`));
    },
    close() {
      world.open.delete(this.host);
    },
  });
  const listening = new Listening({
    fixed: null,
    before: null,
    serverAt,
    onChange: () => world.changes++,
    adapters: () => world.adapters ?? expect.unreachable(),
    ...parts,
  });
  onTestFinished(() => listening.stop());
  const becomes = async (next) => {
    world.adapters = next;
    await listening.check();
    return [...world.open];
  };
  await listening.check();
  return { listening, world, becomes };
}

test.each([
  ['Linux', { docker0: at('172.17.0.1'), tun0: at(VPN), eth0: at(CABLE), wlp2s0: at(WIFI) }],
  ['macOS', { bridge100: at('172.17.0.1'), utun3: at(VPN), en5: at(CABLE), en0: at(WIFI) }],
  [
    'Windows',
    {
      'vEthernet (WSL)': at('172.17.0.1'),
      'Ethernet 2': at(VPN, '00:05:9a:3c:7a:00'),
      Ethernet: at(CABLE),
      'Wi-Fi': at(WIFI),
    },
  ],
])('on %s, Wi-Fi comes first, then a cable, then the virtual adapters', (_, adapters) => {
  expect(addressesOf(adapters).map(({ address, isVirtual }) => [address, isVirtual])).toEqual([
    [WIFI, false],
    [CABLE, false],
    ['172.17.0.1', true],
    [VPN, true],
  ]);
});

test('a public, link-local, loopback or IPv6 address is never used, even if the host’s window names it', async () => {
  const others = ['203.0.113.9', '172.32.0.1', '169.254.3.4', '127.0.0.1'].flatMap((address) => at(address));
  const { listening, world } = await following({ eth0: [...others, { address: 'fd00::1', family: 'IPv6' }] });
  for (const address of ['203.0.113.9', '0.0.0.0']) await listening.choose(address);
  expect([world.open.size, listening.network]).toMatchObject([0, { addresses: [], problem: 'no-network' }]);
});

test('the address stays while it exists, and a change is noticed', async () => {
  const { listening, world, becomes } = await following({ eth0: at(CABLE) });
  expect(await becomes({ eth0: at(CABLE), wlan0: at(WIFI) })).toEqual([`${CABLE}:8484`]);
  expect([await becomes({}), listening.network.problem]).toEqual([[], 'no-network']);
  expect([await becomes({ eth0: at(CABLE) }), listening.network.hasMoved]).toEqual([
    [`${CABLE}:8484`],
    false,
  ]);
  expect([await becomes(null), world.changes]).toEqual([[`${CABLE}:8484`], 4]);
  expect([await becomes({ wlan0: at(WIFI) }), listening.network.hasMoved]).toEqual([[`${WIFI}:8484`], true]);
  listening.stop();
  expect(await becomes({ eth0: at(CABLE) })).toEqual([]);
});

test('a virtual adapter gives way to a real one, unless the host has picked it', async () => {
  const both = { tun0: at(VPN), wlan0: at(WIFI) };
  const { listening, becomes } = await following({ tun0: at(VPN) });
  expect(await becomes(both)).toEqual([`${WIFI}:8484`]);
  await listening.choose(VPN);
  expect(await becomes(both)).toEqual([`${VPN}:8484`]);
  expect((await following(both, { chosen: VPN })).listening.network.address).toBe(VPN);
});

test.each([
  [{ busy: [8484] }, `${WIFI}:8485`],
  [{ busy: [8484, 8485, 8486, 8487] }, `${WIFI}:50000`],
  [{ before: { address: WIFI, port: 8486 } }, `${WIFI}:8486`],
  [{ fixed: { address: '203.0.113.9', port: 9000 } }, '203.0.113.9:9000'],
  [{ fixed: { address: CABLE, port: 9000 }, busy: [9000] }, null],
])('with %j it listens at %s', async (parts, host) => {
  expect((await following({ wlan0: at(WIFI) }, parts)).listening.network.host).toBe(host);
});

test('--phones-at takes one IPv4 address and a port', () => {
  expect([[], [`--phones-at=${WIFI}:80`], ['--phones-at', `${WIFI}:0`]].map(parsePhonesFlag)).toEqual(
    [null, { address: WIFI, port: 80 }, { address: WIFI, port: 0 }].map((value) => ({ ok: true, value })),
  );
  const bad = [
    '',
    WIFI,
    ':8484',
    `${WIFI}:65536`,
    `${WIFI}:-1`,
    'localhost:80',
    '[::]:80',
    '0.0.0.0:80',
    '0:80',
  ];
  for (const flag of ['--phones-at', ...bad.map((value) => `--phones-at=${value}`)])
    expect(parsePhonesFlag([flag]).reason).toContain('--phones-at');
});
