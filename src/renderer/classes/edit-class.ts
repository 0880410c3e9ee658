import type { Reply } from '../../contract/calls';
import type { ClassEdit } from '../../contract/classes';
import { app } from '../state/app.svelte';

/** These edits change the players or the classes that the lobby lists. */
const SEEN_IN_LOBBY: ClassEdit['kind'][] = ['rename', 'add-list', 'add-player', 'remove'];

export async function editClass(classId: string, edit: ClassEdit): Promise<Reply<'editClass'>> {
  const reply = await window.api.call('editClass', { classId, edit });
  if (reply.ok && SEEN_IN_LOBBY.includes(edit.kind)) await app.update(window.api.call('lobby'));
  return reply;
}
