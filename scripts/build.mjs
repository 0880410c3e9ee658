import { build } from './project.mjs';
import { runScript } from '../src/launcher/run.mjs';

await runScript(build);
