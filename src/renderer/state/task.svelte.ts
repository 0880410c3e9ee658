import type { Task } from '../../contract/replies';

/** The long work that main is doing, if any. */
export const task: { current: Task | null } = $state({ current: null });

window.api.on('task', (current) => (task.current = current));
