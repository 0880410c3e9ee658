import type { parseClassList } from '../../engine/records/class-list';

/** Parses a class list. The parser is imported on first use, so that a launch does not load its CSV library. */
export async function readClassList(
  ...request: Parameters<typeof parseClassList>
): Promise<ReturnType<typeof parseClassList>> {
  return (await import('../../engine/records/class-list')).parseClassList(...request);
}
