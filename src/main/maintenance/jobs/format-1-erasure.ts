import fs from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { decodeJsonText, parseJson } from '../../storage/json-text';

const RecordsSchema = v.looseObject({ records: v.array(v.unknown()) });

/**
 * Returns a file's text without the players' records. Returns null for a damaged file, from which records cannot be
 * removed.
 */
function withoutPlayers(name: string, text: string, isTheirs: (text: string) => boolean): string | null {
  if (name.includes('.jsonl'))
    return text
      .split('\n')
      .filter((line) => !isTheirs(line))
      .join('\n');
  const json = parseJson(text);
  if (!v.is(RecordsSchema, json)) return null;
  return JSON.stringify({
    ...json,
    records: json.records.filter((record) => !isTheirs(JSON.stringify(record))),
  });
}

/**
 * Removes players and their games from the first release's files: the copies in `format-1`, and any that are still in
 * the data folder, such as its damaged copies.
 */
export function eraseFromFormat1(folder: string, ids: string[], names: string[]): void {
  const kept = path.join(folder, 'format-1');
  const files = [
    ...(fs.existsSync(kept) ? fs.readdirSync(kept).map((name) => path.join(kept, name)) : []),
    ...fs
      .readdirSync(folder)
      .filter((name) => /^(players|history|open-games|abandoned-games)\./.test(name))
      .map((name) => path.join(folder, name)),
  ];
  const hasAny = (texts: string[]) => (text: string) =>
    texts.some((each) => text.includes(JSON.stringify(each)));
  for (const file of files.filter(
    (each) => !path.basename(each).startsWith('settings') && fs.statSync(each).isFile(),
  )) {
    const text = decodeJsonText(fs.readFileSync(file));
    if (!hasAny([...ids, ...names])(text)) continue;
    const rest = withoutPlayers(path.basename(file), text, hasAny(ids));
    if (rest === null) fs.rmSync(file);
    else writeFileSync(file, rest);
  }
}
