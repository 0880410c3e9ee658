import { TOPICS } from '../../engine/questions/topics/table';
import { english } from '../../messages/words';
import { toJson } from '../json';
import { print } from '../terminal';

export function printTopics({ json }: { json?: boolean }): void {
  const topics = TOPICS.map(({ id, name, ages }) => ({ id, name: english.say(name), ages }));
  const idWidth = Math.max(...topics.map(({ id }) => id.length));
  const lines = topics.map(
    ({ id, name, ages }) => `${id.padEnd(idWidth)}   ${ages.join('–').padEnd(5)}   ${name}`,
  );
  print(json ? toJson(topics) : lines.join('\n'));
}
