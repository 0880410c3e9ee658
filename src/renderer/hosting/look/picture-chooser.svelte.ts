import type { HTMLAttributes } from 'svelte/elements';
import type { Picture } from '../../../engine/questions/picture';
import type { Message } from '../../../messages/message';
import { pastedPicture, pictureSourceOf } from '../../state/dropped-pictures';

/** Keeps a drag from the window's own drop zone, which would take the file for a pack. */
function claim(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Stores the one picture that a dialog asks for. The picture can be chosen, dropped or pasted. */
export class PictureChooser {
  isBusy = $state(false);
  problem: Message | null = $state.raw(null);

  /** Spread these on the element that takes a dropped or pasted picture. */
  readonly listeners: HTMLAttributes<HTMLElement> = {
    ondragenter: claim,
    ondragover: claim,
    ondrop: (event) => {
      claim(event);
      const file = event.dataTransfer?.files[0];
      if (file) void this.add(file);
    },
    onpaste: (event) => {
      const file = pastedPicture(event.clipboardData);
      if (!file) return;
      event.preventDefault();
      void this.add(file);
    },
  };

  constructor(private readonly onpicture: (picture: Picture) => void) {}

  /** With no file, main asks for one. */
  async add(file?: File): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, null];
    const source = await pictureSourceOf(file);
    const reply = 'id' in source ? null : await window.api.call('addPicture', source);
    this.isBusy = false;
    if ('id' in source) this.problem = source;
    else if (reply?.ok === false) this.problem = reply.reason;
    else if (reply?.value) this.onpicture({ ...reply.value, alt: '' });
  }
}
