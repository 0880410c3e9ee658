import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';

/**
 * Starts a speech-dispatcher whose socket and settings are in `folder`, and whose sound goes to a file there. An app
 * that is launched with its `env` uses no other server, and cannot reach the loudspeakers.
 */
export function startSpeechServer(folder) {
  const [socket, sound, alsa] = ['socket', 'sound.raw', 'alsa.conf'].map((name) => path.join(folder, name));
  fs.mkdirSync(folder);
  fs.writeFileSync(
    alsa,
    `pcm.!default { type file; slave.pcm { type null }; file "${sound}"; format raw }\n`,
  );
  fs.writeFileSync(
    path.join(folder, 'speechd.conf'),
    'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n',
  );
  const env = {
    ALSA_CONFIG_PATH: alsa,
    SPEECHD_ADDRESS: `unix_socket:${socket}`,
    // A client that cannot connect runs this, to start a server of its own.
    SPEECHD_CMD: '/bin/false',
  };
  const flags = [
    ['--run-single', '--timeout', '0', '--log-level', '0'],
    ['--config-dir', folder, '--log-dir', folder, '--pid-file', path.join(folder, 'pid')],
    ['--communication-method', 'unix_socket', '--socket-path', socket],
  ].flat();
  const server = spawn('speech-dispatcher', flags, { env: { ...process.env, ...env }, stdio: 'ignore' });
  const exited = once(server, 'exit');
  return {
    env,
    ready: () => expect.poll(() => fs.existsSync(socket), { intervals: [50] }).toBe(true),
    /** The highest sample so far, from 0 to 1. */
    peak() {
      const bytes = fs.existsSync(sound) ? fs.readFileSync(sound) : Buffer.alloc(0);
      let peak = 0;
      for (let at = 0; at + 1 < bytes.length; at += 2) peak = Math.max(peak, Math.abs(bytes.readInt16LE(at)));
      return peak / 2 ** 15;
    },
    async stop() {
      server.kill();
      await exited;
    },
  };
}
