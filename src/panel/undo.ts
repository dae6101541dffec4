import { host } from './connection';

/**
 * Sends Undo and Redo to the input's document, unless the user is typing in a field. The editor's own listener on the
 * window would take the keys for its commands, which act on the page alone.
 */
export function forwardUndo(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement && ['text', 'number'].includes(event.target.type);
  if (isTyping || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  // Under an input method, as for Korean, `key` is another letter.
  const key = /^[a-z]$/i.test(event.key)
    ? event.key.toLowerCase()
    : event.code.replace('Key', '').toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  event.stopPropagation();
  void (key === 'z' && !event.shiftKey ? host.undo() : host.redo());
}
