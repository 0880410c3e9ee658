// The test suite kills the app three times. This runs the same test for all fifty.
process.env.PRIMETIME_KILLS = '50';
process.argv.push('kills');
await import('./playwright.mjs');
