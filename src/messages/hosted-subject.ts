// How a hosted show is named, on its own screens, in lists and in files.
import { nameOfBoard } from '../engine/deal/boards';
import type { HostedOptions, QuizOptions } from '../engine/hosting/options';
import type { HostedGame, HostedRecord } from '../engine/hosting/record';
import { topicWith } from '../engine/questions/topics/table';
import { dateAndTimeAt } from './figures';
import { listOf, message, type Message, type Value } from './message';
import { nameOfQuiz } from './quiz-name';
import { firstFew } from './report-words';

const MOST_TOPICS_NAMED = 3;

function nameOfSource(source: QuizOptions['source']): Value {
  if (source.mode === 'pack') return source.drawn.title;
  if ('subjects' in source) return nameOfQuiz(source);
  if (source.mode !== 'topics') return message(`millionaire/${source.mode}.name`);
  const names = source.topics.map((id) => topicWith(id).name);
  return names.length > MOST_TOPICS_NAMED ? firstFew(names, MOST_TOPICS_NAMED - 1) : listOf(names);
}

const isAnotherGo = (options: HostedOptions): boolean => options.way !== 'deal' && options.only !== undefined;

const withGo = (subject: Value, options: HostedOptions): Value =>
  isAnotherGo(options) ? message('past.anotherGo', { subject }) : subject;

/** Names what a hosted show is played on: its level, topics, quiz, pack or board. */
export const subjectOf = (options: HostedOptions): Value =>
  options.way === 'deal' ? nameOfBoard(options.board) : withGo(nameOfSource(options.source), options);

/** An event's own title takes the place of its subject. */
export const titleOf = ({ look, options }: HostedRecord): Value =>
  look?.title ? withGo(look.title, options) : subjectOf(options);

export const nameOfShow = (record: HostedRecord): Value =>
  record.schoolClass
    ? message('past.pair', { first: record.schoolClass.name, second: titleOf(record) })
    : titleOf(record);

export const nameOfAnotherGo = (record: HostedRecord): Value =>
  isAnotherGo(record.options)
    ? nameOfShow(record)
    : message('past.anotherGo', { subject: nameOfShow(record) });

export const dateAndTimeOf = (game: HostedGame): Message => dateAndTimeAt(game.record.startedAt);
