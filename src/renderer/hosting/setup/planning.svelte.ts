// The set-up screen's state. Three kinds of choice last for different times. The plan is stored as it is changed.
// Absences last for the day, and main keeps them. Picked questions and the pupil in the hot seat are for one show.
import type { ShownClass } from '../../../contract/classes';
import type { HostLobby } from '../../../contract/hosting';
import type { Emblem } from '../../../engine/hosting/look';
import type { Lesson, Plan } from '../../../engine/hosting/plan';
import type { PrizeList } from '../../../engine/hosting/prize-lists';
import type { ShowRequest } from '../../../engine/hosting/show-request';
import type { Message } from '../../../messages/message';
import { app } from '../../state/app.svelte';
import { keptDraft } from '../../state/drafts.svelte';
import { boardChoices, ladderChoices, packChoices } from '../../words/names';

export const CONTESTANT_KINDS = ['class', 'pupil', 'guest'] as const;

interface OneShow {
  picked: { packId: string; ids: string[] } | null;
  contestantKind: (typeof CONTESTANT_KINDS)[number];
  pupilId: string | null;
  /** The emblem of the class or the pupil in the hot seat. A guest's is in the plan, beside their name. */
  emblem: Emblem | undefined;
}

const NO_CHOICES: OneShow = { picked: null, contestantKind: 'class', pupilId: null, emblem: undefined };

export class Planning {
  plan: Plan;
  lists: PrizeList[];
  classes: ShownClass[];
  problem: Message | null = $state.raw(null);
  readonly packs = packChoices(app.lobby.shows.millionaire.packs);
  readonly recentClassIds: string[];

  private absences: HostLobby['absences'];
  private readonly draft = keptDraft('one-show', NO_CHOICES);
  /** What the host had chosen for each class, or for no class, before turning to another. */
  private readonly leftLessons: Record<string, Lesson> = {};
  /** The pack that "Host this" opened the screen on. It stays chosen when a class brings back its lesson. */
  private hostedPackId: string | undefined;

  constructor({ plan, lists, classes, recentClassIds, absences }: HostLobby, packId?: string) {
    this.lists = $state.raw(lists);
    this.classes = $state.raw(classes);
    this.absences = $state.raw(absences);
    this.plan = $state.raw(this.withoutDeleted(plan));
    this.recentClassIds = recentClassIds;
    this.hostedPackId = packId;
    if (packId) this.change(this.withHostedPack(this.plan));
    void this.dropLostPicks();
  }

  get oneShow(): OneShow {
    return this.draft.typed;
  }

  get schoolClass(): ShownClass | undefined {
    return this.classes.find(({ id }) => id === this.plan.classId);
  }

  get absent(): ShownClass['pupils'] {
    const ids = this.absences[this.plan.classId ?? ''] ?? [];
    return this.schoolClass?.pupils.filter(({ id }) => ids.includes(id)) ?? [];
  }

  get here(): ShownClass['pupils'] {
    const { absent } = this;
    return this.schoolClass?.pupils.filter((pupil) => !absent.includes(pupil)) ?? [];
  }

  /** The pupil who would start in the hot seat. If the chosen one is not here, it is the first who is. */
  get pupil(): ShownClass['pupils'][number] | undefined {
    const { here } = this;
    return here.find(({ id }) => id === this.oneShow.pupilId) ?? here[0];
  }

  get lacksPack(): boolean {
    const { way, from } = this.plan;
    return way !== 'deal' && from === 'pack' && this.packs.length === 0;
  }

  get pickedIds(): string[] | undefined {
    const { picked } = this.oneShow;
    return this.plan.from === 'pack' && picked?.packId === this.plan.packId ? picked.ids : undefined;
  }

  change(changes: Partial<Plan>): void {
    const was = this.plan;
    this.plan = this.withoutDeleted({ ...was, ...changes });
    this.problem = null;
    const { way, from, packId } = this.plan;
    if (way === 'deal' || from !== 'pack' || packId !== this.hostedPackId) this.hostedPackId = undefined;
    void window.api.call('rememberPlan', { was, plan: this.plan });
  }

  /** With no class, phones mean guests, unless the host has made teams of their own. */
  setPhones(hasPhones: boolean): void {
    const { teams, classId } = this.plan;
    const isIndividual = !teams.some(({ name, emblem }) => name.trim() !== '' || emblem);
    this.change({ hasPhones, ...(hasPhones && !classId && { isIndividual }) });
  }

  /** A class that has had no show yet takes the choices that are on screen. */
  chooseClass(classId: string | null): void {
    const { teams, contestant, contestantEmblem, look } = this.plan;
    this.leftLessons[this.plan.classId ?? ''] = this.plan;
    const lesson = this.leftLessons[classId ?? ''] ?? this.classes.find(({ id }) => id === classId)?.lesson;
    this.change(
      this.withHostedPack({ ...this.plan, ...lesson, classId, teams, contestant, contestantEmblem, look }),
    );
  }

  async chooseNewClass(classId: string): Promise<void> {
    this.classes = (await app.accept(window.api.call('classes'))) ?? this.classes;
    this.chooseClass(classId);
  }

  replaceClass(changed: ShownClass): void {
    this.classes = this.classes.map((each) => (each.id === changed.id ? changed : each));
    this.problem = null;
  }

  markAbsent(classId: string, absentIds: string[]): void {
    this.absences = { ...this.absences, [classId]: absentIds };
    this.problem = null;
    void window.api.call('markAbsent', { classId, absentIds });
  }

  /** With no ids, the show chooses the questions again. */
  pick(ids: string[]): void {
    this.oneShow.picked = ids.length > 0 ? { packId: this.plan.packId, ids } : null;
    this.problem = null;
  }

  /** Reloads the boards and ladders after one was saved or deleted. A saved one becomes the chosen one. */
  async reload(saved?: PrizeList): Promise<void> {
    this.lists = (await app.accept(window.api.call('prizeLists'))) ?? this.lists;
    this.change(saved ? { [`${saved.kind}Id`]: saved.id } : {});
  }

  async start(): Promise<void> {
    if (this.lacksPack) return void (this.problem = { id: 'packs.addOrChoose' });
    const reply = await window.api.call('startHosted', $state.snapshot(this.request));
    if (!reply.ok) return void (this.problem = reply.reason);
    this.draft.forget();
    app.enter({ name: 'hosted', hosted: reply.value });
  }

  private get request(): ShowRequest {
    const { plan, pickedIds, oneShow } = this;
    const request = { ...plan, pickedIds, absentIds: this.absent.map(({ id }) => id) };
    if (!this.schoolClass || oneShow.contestantKind === 'guest') return request;
    const contestantId = oneShow.contestantKind === 'pupil' ? this.pupil?.id : undefined;
    return { ...request, contestant: '', contestantEmblem: oneShow.emblem, contestantId };
  }

  /** Picks outlast a visit to the pack's editor, where some of those questions may have been deleted. */
  private async dropLostPicks(): Promise<void> {
    const { picked } = this.oneShow;
    if (!picked) return;
    const reply = await window.api.call('pickableQuestions', { packId: picked.packId, classId: null });
    const ids = reply.ok ? reply.value.map(({ id }) => id).filter((id) => picked.ids.includes(id)) : [];
    if (this.oneShow.picked === picked) this.oneShow.picked = ids.length > 0 ? { ...picked, ids } : null;
  }

  private withHostedPack(plan: Plan): Plan {
    if (!this.hostedPackId) return plan;
    const way = plan.way === 'deal' ? 'everyone' : plan.way;
    return { ...plan, way, from: 'pack', packId: this.hostedPackId, length: null };
  }

  private withoutDeleted(plan: Plan): Plan {
    const among = (choices: [string, unknown][], id: string): string | undefined =>
      (choices.find(([each]) => each === id) ?? choices[0])?.[0];
    return {
      ...plan,
      classId: this.classes.some(({ id }) => id === plan.classId) ? plan.classId : null,
      packId: among(this.packs, plan.packId) ?? plan.packId,
      boardId: among(boardChoices(this.lists), plan.boardId) ?? plan.boardId,
      ladderId: among(ladderChoices(this.lists), plan.ladderId) ?? plan.ladderId,
    };
  }
}
