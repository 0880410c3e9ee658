import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { IS_WINDOWS } from './scratch';

export interface RunningProcess {
  pid: number;
  parent: number;
  /** The process's resident memory, which is often far less than it has reserved. */
  bytes: number;
}

const KILOBYTE = 1024;

/** Runs a system tool and returns its lines of output. Returns no lines if the tool is missing or blocked. */
const linesFrom = (tool: string, args: string[]): Promise<string[]> =>
  promisify(execFile)(tool, args, { windowsHide: true }).then(
    ({ stdout }) => stdout.trim().split('\n'),
    () => [],
  );

function fromProc(pid: string): RunningProcess[] {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'latin1');
    const field = (name: string): number =>
      Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
    return [{ pid: Number(pid), parent: field('PPid'), bytes: field('VmRSS') * KILOBYTE }];
  } catch {
    // The process has ended since it was listed.
    return [];
  }
}

async function fromPs(): Promise<RunningProcess[]> {
  return (await linesFrom('/bin/ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss='])).map((line) => {
    const [pid = 0, parent = 0, kilobytes = 0] = line.trim().split(/\s+/).map(Number);
    return { pid, parent, bytes: kilobytes * KILOBYTE };
  });
}

/** `tasklist` does not show parents, so this returns only the one process. The last column looks like "1,234 K". */
async function fromTasklist(pid: number): Promise<RunningProcess[]> {
  const lines = await linesFrom('tasklist', ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh']);
  const cells = lines.map((line) => line.split('","')).find(([, id]) => id === String(pid));
  return cells ? [{ pid, parent: 0, bytes: Number(cells.at(-1)?.replace(/\D/g, '')) * KILOBYTE }] : [];
}

/** Lists a process and all its descendants. On Windows, it lists only the process itself. */
export async function processTree(root: number): Promise<RunningProcess[]> {
  if (IS_WINDOWS) return fromTasklist(root);
  const all =
    process.platform === 'linux'
      ? readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? fromProc(name) : []))
      : await fromPs();
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}
