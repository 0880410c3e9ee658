// `npm run pictures`. With `--only 1024,es` it takes just the tours' screens, at those widths and in those languages.
// Every other argument goes to Playwright.
const at = process.argv.indexOf('--only');
if (at >= 0) process.env.PRIMETIME_PICTURES = process.argv.splice(at, 2)[1] ?? '';
process.argv.splice(2, 0, '--config', 'pictures');
await import('./playwright.mjs');
