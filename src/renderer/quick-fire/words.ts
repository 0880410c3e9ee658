import type { FactChoice } from '../../engine/quick-fire/facts';
import { TABLE_OPERATIONS, type TableOperation } from '../../engine/quick-fire/limits';
import { listOf, message, type Value } from '../../messages/message';

export const SIGNS: Record<TableOperation, string> = { multiply: '×', divide: '÷' };

export const nameOfChoice = (choice: FactChoice): Value =>
  choice.from === 'needs'
    ? message('progress.needsWork')
    : listOf(
        TABLE_OPERATIONS.flatMap((operation) => choice[operation].map((table) => SIGNS[operation] + table)),
      );
