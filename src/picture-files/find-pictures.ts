/** The name of a stored picture. Whatever its original was, it is stored as a PNG or a JPEG. */
export const isStoredName = (name: string): boolean => /^[0-9a-f]{64}\.(png|jpg)$/.test(name);

/**
 * Finds the pictures anywhere in some plain data, such as a view or a record, and adds them to `found`. Each file's name
 * is given with the text of the first question that has it.
 */
export function findPictures(data: unknown, found = new Map<string, string>()): Map<string, string> {
  function search(value: unknown, textAround: string): void {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
    const fields = value as Record<string, unknown>;
    const { file, text } = fields;
    if (typeof file === 'string' && isStoredName(file) && !found.has(file)) found.set(file, textAround);
    for (const field of Array.isArray(value) ? value : Object.values(fields))
      search(field, typeof text === 'string' ? text : textAround);
  }
  search(data, '');
  return found;
}
