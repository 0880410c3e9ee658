const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** All ASCII, because a Windows pipe decodes by its own code page, and terminals obey some other characters. */
export const toJson = (value: unknown, indent = 2): string =>
  JSON.stringify(value, null, indent).replace(/[\u007f-\uffff]/g, escaped);
