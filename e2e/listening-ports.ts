import fs from 'node:fs';
import path from 'node:path';

const LISTENING = '0A';

function socketsOf(pid) {
  const folder = `/proc/${pid}/fd`;
  return fs.readdirSync(folder).flatMap((file) => {
    try {
      return /^socket:\[(\d+)\]$/.exec(fs.readlinkSync(path.join(folder, file)))?.[1] ?? [];
    } catch {
      // The file has been closed since the folder was read.
      return [];
    }
  });
}

/**
 * Lists what the app's own processes listen on, such as `tcp 127.0.0.1:8484`, from Linux's tables of sockets. Any UDP
 * socket counts. The two ports that Playwright drives the app through are left out.
 */
export async function listeningPorts({ app, folder }) {
  const { pids, inspector } = await app.evaluate(({ app }) => ({
    pids: app.getAppMetrics().map(({ pid }) => pid),
    inspector: process.getBuiltinModule('inspector').url(),
  }));
  const devTools = fs.readFileSync(path.join(folder, 'DevToolsActivePort'), 'utf8');
  const playwrights = [Number(new URL(inspector).port), parseInt(devTools)];
  const own = new Set(pids.flatMap(socketsOf));
  const tables = ['tcp', 'tcp6', 'udp', 'udp6'].filter((table) => fs.existsSync(`/proc/net/${table}`));
  return tables.flatMap((table) =>
    fs
      .readFileSync(`/proc/net/${table}`, 'utf8')
      .split('\n')
      .flatMap((line) => {
        const { 1: local, 3: state, 9: inode } = line.trim().split(/\s+/);
        if (!own.has(inode) || (table.startsWith('tcp') && state !== LISTENING)) return [];
        const [address, port] = [local.slice(0, -5), parseInt(local.slice(-4), 16)];
        if (playwrights.includes(port)) return [];
        return `${table} ${Buffer.from(address, 'hex').reverse().join('.')}:${port}`;
      }),
  );
}
