import type { parseClassList } from '../../engine/records/class-list';

/** Its CSV library is loaded on first use, and not at launch. */
export async function readClassList(
  ...request: Parameters<typeof parseClassList>
): Promise<ReturnType<typeof parseClassList>> {
  return (await import('../../engine/records/class-list')).parseClassList(...request);
}
