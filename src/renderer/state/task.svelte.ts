import type { Task } from '../../contract/replies';

/** The long task that main is working on, if any. */
export const task: { current: Task | null } = $state({ current: null });

window.api.on('task', (current) => (task.current = current));
