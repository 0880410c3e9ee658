import type { HostLobby } from '../../../contract/hosting';
import type { Plan } from '../../../engine/hosting/plan';
import type { PrizeList } from '../../../engine/hosting/prize-lists';
import type { Message } from '../../../messages/message';
import { app } from '../../state/app.svelte';
import { boardChoices, ladderChoices, packChoices } from '../../words/names';

/** The set-up screen's choices, which are remembered as they are made. */
export class Planning {
  plan: Plan;
  lists: PrizeList[];
  problem: Message | null = $state.raw(null);
  readonly packs = packChoices(app.lobby.shows.millionaire.packs);

  constructor({ plan, lists }: HostLobby) {
    this.lists = $state.raw(lists);
    this.plan = $state.raw(this.withoutDeleted(plan));
  }

  change(changes: Partial<Plan>): void {
    const was = this.plan;
    this.plan = this.withoutDeleted({ ...was, ...changes });
    this.problem = null;
    void window.api.call('rememberPlan', { was, plan: this.plan });
  }

  /** Reloads the boards and ladders after one was saved or deleted. A saved one becomes the chosen one. */
  async reload(saved?: PrizeList): Promise<void> {
    this.lists = (await app.accept(window.api.call('prizeLists'))) ?? this.lists;
    this.change(saved ? { [`${saved.kind}Id`]: saved.id } : {});
  }

  async start(): Promise<void> {
    const reply = await window.api.call('startHosted', this.plan);
    if (reply.ok) app.enter({ name: 'hosted', hosted: reply.value });
    else this.problem = reply.reason;
  }

  private withoutDeleted(plan: Plan): Plan {
    const among = (choices: [string, unknown][], id: string): string | undefined =>
      (choices.find(([each]) => each === id) ?? choices[0])?.[0];
    return {
      ...plan,
      packId: among(this.packs, plan.packId) ?? plan.packId,
      boardId: among(boardChoices(this.lists), plan.boardId) ?? plan.boardId,
      ladderId: among(ladderChoices(this.lists), plan.ladderId) ?? plan.ladderId,
    };
  }
}
