import path from 'node:path';
import { app, shell } from 'electron';
import type { Clock } from '../clock';
import { Log } from './log';

/** Starts the log, and sends it every failure that nothing else catches. */
export function startLog(clock: Clock): Log {
  const log = new Log(path.join(app.getPath('userData'), 'logs'), clock);
  const { platform, arch, versions } = process;
  log.write(`Started Primetime ${app.getVersion()}, on Electron ${versions.electron}, ${platform} ${arch}`);

  // This event only observes the error, so Electron still shows its own error dialog.
  process.on('uncaughtExceptionMonitor', (error) => log.write('Uncaught in main', error));
  process.on('unhandledRejection', (error) => log.write('Unhandled in main', error));
  app.on('render-process-gone', (_event, _contents, { reason }) => log.write(`A page ended: ${reason}`));
  app.on('child-process-gone', (_event, { type, reason }) =>
    log.write(`The ${type} process ended: ${reason}`),
  );
  app.on('web-contents-created', (_event, contents) => {
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') log.write('Error in a page', `${message}\n    at ${sourceId}:${lineNumber}`);
    });
  });
  return log;
}

export async function openLogFolder(log: Log): Promise<void> {
  const failure = await shell.openPath(log.folder);
  if (failure) log.write('The log folder did not open', failure);
}
