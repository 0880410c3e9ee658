#!/usr/bin/env node
const { existsSync } = require('node:fs');

const cli = `${__dirname}/../out/cli/index.cjs`;
if (existsSync(cli)) {
  require(cli);
} else {
  console.error('Primetime is not built yet. Run `npm install` in its folder first.');
  process.exitCode = 1;
}
