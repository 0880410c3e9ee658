import { Option, type Command } from 'commander';
import { KEY_KINDS } from '../../pack-files/reading';
import type { PackFlags } from './pack';

const NOTES = `
Reads sheets (CSV, TSV, xlsx, ods), including those made for Kahoot, Blooket, Quizizz and Gimkit;
documents (Word, Markdown, HTML, Aiken and other plain text); GIFT; Moodle XML; Canvas QTI; JSON;
Anki's text export; and pairs, as from Quizlet.`;

export function addPackCommand(program: Command): void {
  program
    .command('pack')
    .description('read a file of questions, say what it holds, and convert it')
    .argument('<file>', 'the questions, in any format below')
    .addOption(
      new Option('--key <kind>', 'how the right answers are marked; detected unless given').choices(
        KEY_KINDS,
      ),
    )
    .option('--encoding <name>', 'for text that is not Unicode, such as windows-1250; detected unless given')
    .option('--out <file>', 'also write the questions as an .xlsx or .csv sheet')
    .option('--json', 'print JSON')
    .addHelpText('after', NOTES)
    .action(async (file: string, flags: PackFlags, command: Command) =>
      (await import('./pack')).showPack(file, flags, command),
    );
}
