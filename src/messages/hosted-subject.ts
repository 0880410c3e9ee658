import { nameOfBoard } from '../engine/deal/boards';
import type { HostedOptions } from '../engine/hosting/options';
import { message, type Value } from './message';

/** Names what a hosted show is played on: its level, pack or board. */
export function subjectOf(options: HostedOptions): Value {
  if (options.way === 'deal') return nameOfBoard(options.board);
  const { source, only } = options;
  const subject = source.mode === 'pack' ? source.drawn.title : message(`millionaire/${source.mode}.name`);
  return only ? message('host.secondGo', { subject }) : subject;
}
