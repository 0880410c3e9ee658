import { millionaire } from '../engine/millionaire/show';
import { endingOf } from '../engine/millionaire/rules';
import type { RngName } from '../engine/random-stream';
import { parseSeed } from '../engine/seed';
import { ANSWER_PROMPT, playReply, questionLines, SEED_PROMPT, verdictLines } from './classic-screen';
import { runDialogue } from './dialogue';
import { print } from './terminal';

export interface MillionaireFlags {
  seed?: number;
  rng: RngName;
  echo?: boolean;
}

export function playMillionaire(flags: MillionaireFlags): Promise<void> {
  return runDialogue({ unit: 'word', echo: flags.echo ?? false }, async (ask) => {
    const seed = flags.seed ?? (await ask(SEED_PROMPT, parseSeed));
    let state = millionaire.start({ mode: 'classic', rng: flags.rng }, seed);
    while (!endingOf(state)) {
      for (const line of questionLines(state)) print(line);
      state = await ask(ANSWER_PROMPT, (reply) => playReply(state, reply));
      for (const line of verdictLines(state)) print(line);
    }
  });
}
