import { build } from './setup/project.mjs';
import { main } from './setup/run.mjs';

await main(build);
