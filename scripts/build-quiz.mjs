// Writes the Quiz's bank to out/quiz. Vite runs the TypeScript, which Node 20 cannot.
import { runnerImport } from 'vite';

/** @type {{ module: typeof import('../src/quiz-bank/write-bank') }} */
const { module } = await runnerImport('./src/quiz-bank/write-bank.ts');
await module.writeBank('out/quiz');
