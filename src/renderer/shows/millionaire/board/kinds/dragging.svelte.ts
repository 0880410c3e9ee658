import type { Letter } from '../../../../../engine/questions/question';

/** A press that moves less than this is a click or a tap. */
const DRAG_FROM_PX = 8;

interface Press {
  letter: Letter;
  pointerId: number;
  /** The thing's place, and the pointer's position along the list, when it was pressed. */
  place: number;
  start: number;
}

/** Follows a mouse or a finger that drags one thing along a list. Distances are counted in places. */
export class Dragging {
  /** The thing that is being dragged, and where it is now, such as 1.4 places from the first. */
  held: { letter: Letter; position: number } | null = $state.raw(null);
  /** Whether the last press became a drag. A mouse sends a click after that too, which must be ignored. */
  hasDragged = false;
  private press: Press | null = null;

  constructor(private readonly isAcross: () => boolean) {}

  start(event: PointerEvent, letter: Letter, place: number): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.press = { letter, place, pointerId: event.pointerId, start: this.along(event) };
    this.hasDragged = false;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  }

  move(event: PointerEvent, first: number, last: number): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    const distance = this.along(event) - press.start;
    this.hasDragged ||= Math.abs(distance) >= DRAG_FROM_PX;
    if (!this.hasDragged) return;
    const { width, height } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const position = press.place + distance / (this.isAcross() ? width : height);
    this.held = { letter: press.letter, position: Math.max(first, Math.min(last, position)) };
  }

  end({ pointerId }: PointerEvent): void {
    if (this.press?.pointerId === pointerId) this.press = this.held = null;
  }

  private along({ clientX, clientY }: PointerEvent): number {
    return this.isAcross() ? clientX : clientY;
  }
}
