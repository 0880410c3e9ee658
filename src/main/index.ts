import { enableCompileCache, flushCompileCache } from 'node:module';
import path from 'node:path';
import { app } from 'electron';

const SETTLED_MS = 1500;

// With the compile cache, every launch after the first skips compiling main. The rest of main is imported afterwards,
// so that the cache covers it.
enableCompileCache(path.join(app.getPath('userData'), 'Main Code Cache'));
setTimeout(flushCompileCache, SETTLED_MS);

void Promise.all([import('./app'), import('./clock')]).then(([{ startApp }, { systemClock }]) =>
  startApp(systemClock),
);
