// Starts the real app on a clock that a test sets, in place of the system's.
const { startApp } = require('../out/main/app.cjs');

globalThis.time = { now: Date.now(), elapsed: 0 };
startApp({ now: () => globalThis.time.now, elapsed: () => globalThis.time.elapsed });
