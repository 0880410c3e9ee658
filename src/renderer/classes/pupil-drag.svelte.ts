import type { ShownClass } from '../../contract/classes';

type Pupil = ShownClass['pupils'][number];

/** A press that moves less than this is a click or a tap. */
const DRAG_FROM_PX = 8;

function teamAt(x: number, y: number): number | null {
  const team = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-team]')?.dataset.team;
  return team === undefined ? null : Number(team);
}

/** Follows a mouse or a finger that drags a pupil to a team. Each team's element has a `data-team` attribute. */
export class PupilDrag {
  /** The pupil who is being dragged, where the pointer is, and the team under it. */
  held: { pupil: Pupil; x: number; y: number; team: number | null } | null = $state.raw(null);
  /** Whether the last press became a drag. A mouse sends a click after that too, which must be ignored. */
  hasDragged = false;
  private press: { pupil: Pupil; pointerId: number; x: number; y: number } | null = null;

  constructor(private readonly ondrop: (pupil: Pupil, team: number) => unknown) {}

  start(event: PointerEvent, pupil: Pupil): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.press = { pupil, pointerId: event.pointerId, x: event.x, y: event.y };
    this.hasDragged = false;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  }

  move({ pointerId, x, y }: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== pointerId) return;
    this.hasDragged ||= Math.hypot(x - press.x, y - press.y) >= DRAG_FROM_PX;
    if (this.hasDragged) this.held = { pupil: press.pupil, x, y, team: teamAt(x, y) };
  }

  drop({ pointerId }: PointerEvent): void {
    if (this.press?.pointerId !== pointerId) return;
    const { held } = this;
    this.cancel();
    if (held && held.team !== null) this.ondrop(held.pupil, held.team);
  }

  cancel(): void {
    this.press = this.held = null;
  }
}
