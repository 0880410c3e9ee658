import { enableCompileCache, flushCompileCache } from 'node:module';
import path from 'node:path';
import { app } from 'electron';

const SETTLED_MS = 1500;

// Every launch but the first then skips compiling main, which is why the rest is loaded after this.
enableCompileCache(path.join(app.getPath('userData'), 'Main Code Cache'));
setTimeout(flushCompileCache, SETTLED_MS);

void Promise.all([import('./app'), import('./clock')]).then(([{ startApp }, { systemClock }]) =>
  startApp(systemClock),
);
