import type { Request } from '../../../../contract/calls';
import { message, type Message } from '../../../../messages/message';
import { app } from '../../../state/app.svelte';
import { pictureSourceOf } from '../../../state/dropped-pictures';
import type { PackDraft } from './draft.svelte';

/**
 * Adds pictures to the questions of a draft. Adding one takes a moment, and the author may move on meanwhile. So each
 * picture goes to the question that was selected when it was chosen, dropped or pasted.
 */
export class PictureAdder {
  /** The ids of the questions whose picture is on its way. */
  awaited: string[] = $state.raw([]);
  /** Why the latest picture was refused, and the id of its question. */
  refusal: { id: string; reason: Message } | null = $state.raw(null);
  /** Resolves when every picture so far has been added. They are added in turn, so the last one for a question stays. */
  settled: Promise<void> = Promise.resolve();

  constructor(private readonly draft: PackDraft) {}

  /** Adds a file to the selected question. With no file, main asks for one. */
  add(file?: File): void {
    if (!this.draft.selected) this.draft.add();
    const id = this.draft.selectedId;
    if (id === undefined) return;
    this.refusal = null;
    this.awaited = [...this.awaited, id];
    const source = pictureSourceOf(file);
    this.settled = this.settled.then(async () => {
      await this.store(id, await source);
      this.awaited = this.awaited.slice(1);
    });
  }

  private async store(id: string, source: Request<'addPicture'> | Message): Promise<void> {
    if ('id' in source) return this.refuse(id, source);
    const reply = await window.api.call('addPicture', source);
    if (!reply.ok) return this.refuse(id, reply.reason);
    const index = this.draft.entries.findIndex((entry) => entry.id === id);
    const question = this.draft.entries[index]?.question;
    if (!reply.value || !question) return;
    this.draft.changeOther(id, { picture: { ...reply.value, alt: question.picture?.alt ?? '' } });
    app.announce(message('editor.picture.added', { number: index + 1 }));
  }

  private refuse(id: string, reason: Message): void {
    this.refusal = { id, reason };
    if (id !== this.draft.selectedId || app.screen.name !== 'editor') app.problem = reason;
  }
}
