import { build } from './project.mjs';
import { main } from '../src/launcher/run.mjs';

await main(build);
