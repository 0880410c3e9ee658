const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Writes JSON in ASCII only. A Windows pipe decodes other characters by its own code page, and some control a terminal.
 */
export const toJson = (value: unknown, indent = 2): string =>
  JSON.stringify(value, null, indent).replace(/[\u007f-\uffff]/g, escaped);
