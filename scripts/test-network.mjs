// Runs the tests in e2e/network on a network of their own. Loopback cannot stand in for one: a page there is a secure
// context, its link cannot be cut, and the app never chooses its address.
//
//   host: the tests and the app       router           phone: the browser
//   wlan0    192.168.77.2  ────────   a bridge  ─────  wlan0  192.168.77.3
//   docker0  172.17.0.1    ────────   unplugged
//
// Each is a network namespace with no route out, and all three are deleted afterwards.
import { ensurePackages, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { run, runScript } from '../src/launcher/run.mjs';
import { installAndBuild, prepareTests } from './project.mjs';

const PREFIX = `primetime-${process.pid}`;
const [HOST, ROUTER, PHONE] = [`${PREFIX}-host`, `${PREFIX}-router`, `${PREFIX}-phone`];

const ip = (/** @type {string} */ command) => run('ip', command.split(' '));

/**
 * Gives a namespace an adapter, whose other end is a port of the router's.
 * @param {string} namespace
 * @param {{ adapter: string, address: string, port: string }} cable
 */
function addAdapter(namespace, { adapter, address, port }) {
  ip(`-n ${namespace} link add ${adapter} type veth peer name ${port} netns ${ROUTER}`);
  ip(`-n ${namespace} address add ${address}/24 dev ${adapter}`);
  ip(`-n ${namespace} link set ${adapter} up`);
  ip(`-n ${ROUTER} link set ${port} up`);
}

await runScript(async () => {
  if (process.platform !== 'linux' || process.getuid?.() !== 0)
    throw new Error('This makes network namespaces, so it needs Linux and root.');
  installAndBuild();
  await prepareTests(VIRTUAL_DISPLAY);
  ensurePackages(['iproute2']);
  // Ctrl+C ends the tests, and this script must outlive them to delete the namespaces.
  process.on('SIGINT', () => {});
  const made = [];
  try {
    for (const namespace of [HOST, ROUTER, PHONE]) {
      ip(`netns add ${namespace}`);
      made.push(namespace);
      ip(`-n ${namespace} link set lo up`);
    }
    addAdapter(HOST, { adapter: 'docker0', address: '172.17.0.1', port: 'unplugged' });
    addAdapter(HOST, { adapter: 'wlan0', address: '192.168.77.2', port: 'to-host' });
    addAdapter(PHONE, { adapter: 'wlan0', address: '192.168.77.3', port: 'to-phone' });
    ip(`-n ${ROUTER} link add air up type bridge`);
    for (const port of ['to-host', 'to-phone']) ip(`-n ${ROUTER} link set ${port} master air`);
    const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'e2e/network'];
    run('ip', ['netns', 'exec', HOST, process.execPath, ...playwright, ...process.argv.slice(2)], {
      env: { ...process.env, PRIMETIME_NAMESPACES: PREFIX },
    });
  } finally {
    for (const namespace of made) ip(`netns delete ${namespace}`);
  }
});
