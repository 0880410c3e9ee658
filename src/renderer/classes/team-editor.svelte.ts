import type { ClassEdit, ShownClass } from '../../contract/classes';
import type { ClassTeam } from '../../engine/classes/school-class';
import { message, type Message, type Value } from '../../messages/message';
import { usualTeamName } from '../../messages/teams';
import { editClass } from './edit-class';

/** Makes the changes to one class's teams, one after another, and says what each did. */
export class TeamEditor {
  /** The pupil who has been chosen, and waits for a team. */
  picked: ShownClass['pupils'][number] | null = $state.raw(null);
  status: Message | null = $state.raw(null);
  problem: Message | null = $state.raw(null);
  /** The teams as they were before the latest run of calls to `regroup`, for Undo. */
  earlierTeams: ClassTeam[] | null = $state.raw(null);
  private pending: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly current: () => ShownClass,
    private readonly onchange: (schoolClass: ShownClass) => void,
  ) {}

  nameOf(team: number): Value {
    const name = this.current().teams[team]?.name ?? '';
    return name === '' ? usualTeamName(team) : name;
  }

  teamOf(playerId: string): number {
    return this.current().teams.findIndex(({ memberIds }) => memberIds.includes(playerId));
  }

  /** `deal` shuffles everyone, and `team-count` moves as few pupils as it can. */
  async regroup(kind: 'deal' | 'team-count', teams: number): Promise<void> {
    const before = this.earlierTeams ?? this.current().teams;
    if (!(await this.edit({ kind, teams }))) return;
    this.earlierTeams = before;
    this.status = message(kind === 'deal' ? 'classes.teams.dealt' : 'classes.teams.counted', {
      count: teams,
    });
  }

  async undo(): Promise<void> {
    const teams = $state.snapshot(this.earlierTeams);
    if (teams && (await this.edit({ kind: 'restore-teams', teams })))
      this.status = message('classes.teams.restored');
  }

  async move({ id, name }: ShownClass['pupils'][number], team: number): Promise<void> {
    this.picked = null;
    if (team === this.teamOf(id) || !this.current().teams[team]) return;
    const changed = await this.edit({ kind: 'move', playerId: id, team });
    const count = changed?.teams[team]?.memberIds.length;
    if (count) this.status = message('classes.teams.moved', { name, team: this.nameOf(team), count });
  }

  edit(edit: ClassEdit): Promise<ShownClass | null> {
    const { id } = this.current();
    const done = this.pending.then(async () => {
      const reply = await editClass(id, edit);
      this.problem = reply.ok ? null : reply.reason;
      if (!reply.ok) return null;
      this.picked = this.status = this.earlierTeams = null;
      this.onchange(reply.value);
      return reply.value;
    });
    this.pending = done;
    return done;
  }
}
