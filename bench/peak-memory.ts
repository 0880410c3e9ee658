import { spawnSync } from 'node:child_process';

const PROBE =
  'data:text/javascript,process.on("exit", () => console.error(`${process.resourceUsage().maxRSS}`))';
// On Linux, a child's peak memory starts at its parent's size. So a small Node process starts the command, and not this
// large one.
const RELAY =
  'process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" }).status ?? 1';

/** Runs Node with these arguments, and returns its peak memory. Throws if the command fails. */
export function peakMegabytes(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['-e', RELAY, '--', '--import', PROBE, ...args],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  if (status !== 0) throw new Error(`The command failed:\n${stdout}${stderr}`);
  return parseInt(stderr.trim().split('\n').at(-1)) / 1024;
}
