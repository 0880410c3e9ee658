import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The screen is as small as a Windows CI runner's, so that no test depends on a large screen. */
const SCREEN = '1024x768x24';

/**
 * Starts a virtual display for this worker's windows, and gives the function that stops it. Workers that shared a
 * display would also share its keyboard focus and its clipboard.
 */
export async function startOwnDisplay() {
  // Xvfb picks a free number, and prints it once it is ready. Without -noreset it would restart after each test.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${parseInt(number)}`;
  return () => server.kill();
}
