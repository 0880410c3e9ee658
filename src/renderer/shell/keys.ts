/** Shortcuts are off in text fields, and with Ctrl, Cmd or Alt held. */
export function isShortcut(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  return !(isTyping || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
}
