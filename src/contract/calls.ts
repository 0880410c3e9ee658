// The contract between main and the windows. `CALLS` lists everything that a window can ask of main, with a schema for
// the request and a type for the reply. `Events` lists what main sends without being asked. Both sides take their types
// from here, so a mismatch does not compile. Main also checks each request at run time, because it does not trust a
// window. Replies are not checked.

import * as v from 'valibot';
import type { Advice } from '../engine/deal/advisor/advice';
import type { DealReview } from '../engine/deal/advisor/review';
import { TEMPERAMENTS } from '../engine/deal/advisor/temperament';
import { DealMoveSchema } from '../engine/deal/options';
import type { DealView } from '../engine/deal/view';
import { HostMoveSchema } from '../engine/hosting/events';
import { PlanSchema } from '../engine/hosting/plan';
import { PrizeDraftSchema, PrizeListSchema, type PrizeList } from '../engine/hosting/prize-lists';
import { AbsentIdsSchema, ShowRequestSchema } from '../engine/hosting/show-request';
import type { Progress, TopicProgress } from '../engine/learning/progress';
import type { CurrentQuestion } from '../engine/millionaire/view';
import { PACK_ORDERS } from '../engine/questions/packs/pack';
import type { PictureFile } from '../engine/questions/picture';
import { TopicsSchema } from '../engine/questions/topics/questions';
import { BADGES } from '../engine/records/badges';
import { FactChoiceSchema } from '../engine/quick-fire/facts';
import { TypedSchema } from '../engine/quick-fire/round';
import { BILL } from '../engine/records/double-bill';
import { RememberedSchema } from '../engine/records/player';
import { MoveSchema } from '../engine/records/record';
import { CountSchema, IdSchema } from '../engine/records/id';
import { SetupSchema } from '../engine/records/setup';
import type { Result } from '../engine/result';
import { SHOW_IDS } from '../engine/show-ids';
import type { Message } from '../messages/message';
import type { LanguageChoice } from '../messages/translations';
import type {
  Exported,
  HistoryPage,
  Lobby,
  Notices,
  Replay,
  Saved,
  SavedWorksheet,
  ScoreRow,
  ShownGame,
  Started,
  Task,
} from './replies';
import { ClassReportRequestSchema, type ClassReport, type PupilReport } from './class-report';
import { ClassEditSchema, ClassListSchema, type ClassListPreview, type ShownClass } from './classes';
import {
  DELETABLE_KINDS,
  EntryKeySchema,
  MergeChoicesSchema,
  type BackupSummary,
  type TrashEntry,
  type TrashPage,
  type MergeReport,
} from './data';
import type { PickableQuestion } from './host-setup';
import {
  TIMER_CHANGES,
  type DisplayChoice,
  type HostLobby,
  type Projection,
  type ShownHosted,
} from './hosting';
import { WorksheetSchema, type Pupil, type Worksheet } from './learning';
import { PictureSourceSchema } from './media';
import { ContestantSchema, type Repairs } from './console';
import type { MenuCommand } from './menu';
import { NightRequestSchema, TURN_CHANGES, type NightLobby, type ShownNight } from './night';
import {
  GuidanceSchema,
  CorrectionSchema,
  PackEditSchema,
  PackSourceSchema,
  WRITTEN_FORMATS,
  type OpenPack,
  PREVIEW_LISTS,
  type PictureCounts,
  type Preview,
  type PreviewPage,
  type SavedPack,
} from './packs';
import { DoorChangeSchema } from './phone-door';
import type { QuickFireLobby, ShownRound } from './quick-fire';
import { ReportFileSchema, type PastShowsPage, type ShownReport } from './reports';
import { SettingsSchema } from './settings';

interface Call<Schema, Reply> {
  request: Schema;
  /** This field is never set. It only carries the reply's type. */
  reply?: Reply;
}

function takes<Schema extends v.GenericSchema>(request: Schema): { gives<Reply>(): Call<Schema, Reply> } {
  return { gives: () => ({ request }) };
}

const nothing = v.undefined();
const text = v.pipe(v.string(), v.maxLength(10_000));
const aGame = v.object({ gameId: IdSchema });
const aGameAndTemperament = v.object({ ...aGame.entries, temperament: v.picklist(TEMPERAMENTS) });
const aPack = v.object({ packId: IdSchema });
/** With a null id, a request is about the players who are in no class. */
const aClassOrNone = v.object({ classId: v.nullable(IdSchema) });
const aPlayer = v.object({ playerId: IdSchema });

const SourceSchema = v.variant('from', [
  v.object({ from: v.literal('random'), setup: SetupSchema }),
  v.object({ from: v.literal('seed'), setup: SetupSchema, seed: text }),
  v.object({ from: v.literal('code'), code: text }),
  v.object({ from: v.literal('challenge'), show: v.picklist(SHOW_IDS) }),
  // With an empty list of topics, Practice uses the player's level. With `needsWork`, it asks what Progress lists as
  // needing work, and uses the topics only if nothing does.
  v.object({ from: v.literal('practice'), topics: TopicsSchema, needsWork: v.optional(v.boolean()) }),
  v.object({ from: v.literal(BILL) }),
  // A new game with the same options as an earlier one. The renderer gives its id, because it never sees options.
  v.object({ from: v.literal('again'), ...aGame.entries }),
]);
/** Where a new game comes from. */
export type Source = v.InferOutput<typeof SourceSchema>;

const aTurn = v.object({ ...aGame.entries, turn: CountSchema });

const HOSTING_CALLS = {
  hostLobby: takes(nothing).gives<HostLobby>(),
  rememberPlan: takes(v.object({ was: PlanSchema, plan: PlanSchema })).gives<null>(),
  markAbsent: takes(v.object({ classId: IdSchema, absentIds: AbsentIdsSchema })).gives<null>(),
  pickableQuestions: takes(v.object({ packId: IdSchema, classId: v.nullable(IdSchema) })).gives<
    PickableQuestion[]
  >(),
  prizeLists: takes(nothing).gives<PrizeList[]>(),
  previewPrizes: takes(PrizeDraftSchema).gives<PrizeList>(),
  savePrizes: takes(
    v.object({ draft: PrizeDraftSchema, was: v.optional(PrizeListSchema) }),
  ).gives<PrizeList>(),

  startHosted: takes(ShowRequestSchema).gives<ShownHosted>(),
  showHosted: takes(aGame).gives<ShownHosted>(),
  hostMove: takes(v.object({ ...aTurn.entries, move: HostMoveSchema })).gives<ShownHosted>(),
  hostUndo: takes(aTurn).gives<ShownHosted>(),
  hostOffer: takes(v.object({ ...aTurn.entries, text })).gives<ShownHosted>(),
  hostRepairs: takes(aTurn).gives<Repairs>(),
  hostAdmit: takes(v.object({ ...aTurn.entries, ...aPlayer.entries })).gives<ShownHosted>(),
  hostedOnScreen: takes(nothing).gives<ShownHosted | null>(),
  changeDoor: takes(DoorChangeSchema).gives<ShownHosted>(),
  hostContestant: takes(v.object({ ...aTurn.entries, who: ContestantSchema })).gives<ShownHosted>(),
  hostAdvice: takes(aTurn).gives<ShownHosted>(),
  setBlank: takes(v.object({ isBlank: v.boolean() })).gives<ShownHosted>(),
  changeTimer: takes(v.object({ change: v.picklist(TIMER_CHANGES) })).gives<ShownHosted>(),
  setEnlarged: takes(v.object({ isEnlarged: v.boolean() })).gives<ShownHosted>(),
  leaveHosted: takes(aGame).gives<null>(),

  projectorDisplays: takes(nothing).gives<DisplayChoice[]>(),
  setProjector: takes(v.object({ isOpen: v.boolean(), displayId: v.optional(v.number()) })).gives<null>(),
  confirmPrivate: takes(nothing).gives<null>(),
  projection: takes(nothing).gives<Projection>(),
};
export type HostingCall = keyof typeof HOSTING_CALLS;

// These calls read a stored show, which need not be on screen.
const REPORT_CALLS = {
  pastShows: takes(v.object({ page: CountSchema, classId: v.nullable(IdSchema) })).gives<PastShowsPage>(),
  showReport: takes(aGame).gives<ShownReport>(),
  saveReport: takes(v.object({ ...aGame.entries, ...ReportFileSchema.entries })).gives<Saved>(),
  playAgain: takes(aGame).gives<ShownHosted>(),
};
export type ReportCall = keyof typeof REPORT_CALLS;

const CLASS_REPORT_CALLS = {
  classReport: takes(ClassReportRequestSchema).gives<ClassReport>(),
  pupilReport: takes(
    v.object({ ...ClassReportRequestSchema.entries, ...aPlayer.entries }),
  ).gives<PupilReport>(),
  // With a player's id, only that pupil's page is saved.
  saveClassReport: takes(
    v.object({
      ...ClassReportRequestSchema.entries,
      playerId: v.optional(IdSchema),
      ...ReportFileSchema.entries,
    }),
  ).gives<Saved>(),
};
export type ClassReportCall = keyof typeof CLASS_REPORT_CALLS;

const DATA_CALLS = {
  // The reply is null if the player cancelled.
  exportData: takes(nothing).gives<Exported | null>(),
  // If the request names no backup, main asks the player for a file.
  previewImport: takes(v.object({ backup: v.optional(CountSchema) })).gives<MergeReport | null>(),
  // Merges the file that was previewed last.
  importData: takes(MergeChoicesSchema).gives<MergeReport>(),
  backups: takes(nothing).gives<BackupSummary[]>(),
  giveUpBackup: takes(v.object({ backup: CountSchema })).gives<BackupSummary[]>(),
  deleteItem: takes(v.object({ kind: v.picklist(DELETABLE_KINDS), id: IdSchema })).gives<TrashEntry>(),
  recentlyDeleted: takes(v.object({ page: CountSchema })).gives<TrashPage>(),
  restoreDeleted: takes(v.object({ key: EntryKeySchema })).gives<Lobby>(),
  // If the request has no key, everything in Recently deleted is erased.
  eraseDeleted: takes(v.object({ key: v.optional(EntryKeySchema) })).gives<null>(),
};
export type DataCall = keyof typeof DATA_CALLS;

const CLASS_CALLS = {
  classes: takes(nothing).gives<ShownClass[]>(),
  // The list may be blank.
  addClass: takes(v.object({ name: text, ...ClassListSchema.entries })).gives<ShownClass>(),
  // If the request names no class, the list is for a new one.
  previewClassList: takes(
    v.object({ classId: v.optional(IdSchema), text: ClassListSchema.entries.text }),
  ).gives<ClassListPreview>(),
  editClass: takes(v.object({ classId: IdSchema, edit: ClassEditSchema })).gives<ShownClass>(),
};
export type ClassCall = keyof typeof CLASS_CALLS;

const aRound = v.object({ roundId: IdSchema });

const QUICK_FIRE_CALLS = {
  quickFireLobby: takes(nothing).gives<QuickFireLobby>(),
  quickFireBest: takes(FactChoiceSchema).gives<{ best: number | null }>(),
  startRound: takes(v.object({ choice: FactChoiceSchema, isTimed: v.boolean() })).gives<ShownRound>(),
  answerRound: takes(
    v.object({ ...aRound.entries, turn: CountSchema, typed: TypedSchema }),
  ).gives<ShownRound>(),
  checkRoundClock: takes(aRound).gives<ShownRound>(),
  stopRound: takes(aRound).gives<ShownRound>(),
};
export type QuickFireCall = keyof typeof QUICK_FIRE_CALLS;

const NIGHT_CALLS = {
  nightLobby: takes(nothing).gives<NightLobby>(),
  carryOnNight: takes(nothing).gives<{ night: ShownNight | null }>(),
  startNight: takes(NightRequestSchema).gives<ShownNight>(),
  askFinger: takes(aPlayer).gives<CurrentQuestion>(),
  answerFinger: takes(v.object({ ...aPlayer.entries, response: text })).gives<ShownNight>(),
  playTurn: takes(aPlayer).gives<ShownGame>(),
  changeTurn: takes(v.object({ ...aPlayer.entries, change: v.picklist(TURN_CHANGES) })).gives<ShownNight>(),
  endNight: takes(nothing).gives<ShownNight>(),
};
export type NightCall = keyof typeof NIGHT_CALLS;

/** Every call that the renderer can make. To add one, add an entry here and a handler in main/bridge. */
export const CALLS = {
  boot: takes(nothing).gives<{
    lobby: Lobby;
    notices: Notices;
    game: ShownGame | null;
    hosted: ShownHosted | null;
    isProjecting: boolean;
    language: LanguageChoice;
    launch: Source | null;
    usualPaper: Worksheet['paper'];
  }>(),
  lobby: takes(nothing).gives<Lobby>(),
  showLicences: takes(nothing).gives<null>(),
  dismissRepairs: takes(nothing).gives<null>(),
  changeSettings: takes(v.partial(v.omit(SettingsSchema, ['moneySign', 'regionMoney']))).gives<Lobby>(),

  start: takes(v.object({ source: SourceSchema, replace: v.optional(IdSchema) })).gives<Started>(),
  show: takes(aGame).gives<ShownGame>(),
  awaitMove: takes(v.object({ ...aGame.entries, awaiting: v.boolean() })).gives<null>(),
  move: takes(v.object({ ...aTurn.entries, move: MoveSchema })).gives<ShownGame>(),
  leave: takes(nothing).gives<Lobby>(),
  copyResult: takes(aGame).gives<null>(),

  addPlayer: takes(v.object({ name: text })).gives<Lobby>(),
  renamePlayer: takes(v.object({ ...aPlayer.entries, name: text })).gives<Lobby>(),
  switchPlayer: takes(aPlayer).gives<Lobby>(),
  // A badge has a call of its own, because main must check that it is unlocked.
  remember: takes(v.partial(v.omit(RememberedSchema, ['badge']))).gives<Lobby>(),
  wearBadge: takes(v.object({ badge: v.picklist(BADGES) })).gives<Lobby>(),

  scores: takes(v.object({ setup: v.union([SetupSchema, v.literal(BILL)]), everyone: v.boolean() })).gives<
    ScoreRow[]
  >(),
  // With no request, the reply is the first page of the show that was played last.
  history: takes(
    v.optional(v.object({ list: v.picklist([...SHOW_IDS, BILL, 'practice']), page: CountSchema })),
  ).gives<HistoryPage>(),
  // A double bill goes by the id of its second half, so `half` asks for its first.
  replay: takes(v.object({ ...aGame.entries, half: v.optional(v.picklist([1, 2])) })).gives<Replay>(),

  topics: takes(nothing).gives<TopicProgress[]>(),
  progress: takes(nothing).gives<Progress>(),
  pupils: takes(aClassOrNone).gives<Pupil[]>(),

  advice: takes(aGameAndTemperament).gives<Advice>(),
  reviewDeal: takes(aGameAndTemperament).gives<DealReview>(),
  playOn: takes(v.object({ ...aGame.entries, moves: v.array(DealMoveSchema) })).gives<DealView>(),

  // The calls that make a pack reply with its id.
  openPack: takes(aPack).gives<OpenPack>(),
  countPackPictures: takes(aPack).gives<PictureCounts>(),
  searchPacks: takes(v.object({ text })).gives<string[]>(),
  newPack: takes(nothing).gives<string>(),
  duplicatePack: takes(aPack).gives<string>(),
  editPack: takes(PackEditSchema).gives<null>(),
  previewPack: takes(PackSourceSchema).gives<Preview | null>(),
  guidePack: takes(GuidanceSchema).gives<Preview>(),
  previewPackPage: takes(
    v.object({ list: v.picklist(PREVIEW_LISTS), page: CountSchema }),
  ).gives<PreviewPage>(),
  correctPackPreview: takes(CorrectionSchema).gives<Preview>(),
  choosePackUpdate: takes(v.object({ isUpdate: v.boolean() })).gives<Preview>(),
  // The title and the order are used only for a new pack. A pack that is being updated keeps its own.
  acceptPack: takes(v.object({ title: v.string(), order: v.picklist(PACK_ORDERS) })).gives<string>(),

  // The reply is null if the player cancelled.
  addPicture: takes(PictureSourceSchema).gives<PictureFile | null>(),

  // Main asks where to save, so the renderer never names a path. The reply is null if the player cancelled.
  saveWorksheet: takes(WorksheetSchema).gives<SavedWorksheet>(),
  saveClassSheet: takes(aClassOrNone).gives<Saved>(),
  // If the request names no pack, an empty template is exported.
  exportPack: takes(
    v.object({ packId: v.optional(IdSchema), format: v.picklist(WRITTEN_FORMATS) }),
  ).gives<SavedPack>(),

  ...CLASS_CALLS,
  ...CLASS_REPORT_CALLS,
  ...DATA_CALLS,
  ...HOSTING_CALLS,
  ...REPORT_CALLS,
  ...QUICK_FIRE_CALLS,
  ...NIGHT_CALLS,
};

/** The calls that the projector's window may make. The main window may make any call. */
export const PROJECTOR_CALLS: readonly CallName[] = ['projection'];

/** The calls that put a game or a hosted show on screen. They take back the pictures that the windows were shown before. */
export const OPENING_CALLS: readonly CallName[] = [
  'start',
  'show',
  'startHosted',
  'showHosted',
  'playAgain',
  'playTurn',
];

/** Every event that main sends to a window. */
export interface Events {
  notices: Notices;
  task: Task | null;
  /** The stored data was changed by something other than this window's calls. */
  changed: null;
  launch: Source;
  menu: MenuCommand;
  language: LanguageChoice;
  /**
   * The projector's window has opened, closed or changed display. That changes which secrets the main window may show.
   */
  projector: { isOpen: boolean; hosted: ShownHosted | null };
  /** Phones have changed the hosted show, by joining or by responding. */
  hosted: ShownHosted;
  /** This is the only event that the projector's window gets. */
  projection: Projection;
}

export type CallName = keyof typeof CALLS;
export type Request<Name extends CallName> = v.InferOutput<(typeof CALLS)[Name]['request']>;
export type Reply<Name extends CallName> = Result<Required<(typeof CALLS)[Name]>['reply'], Message>;

export type Handlers = {
  [Name in CallName]: (request: Request<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

export interface Api {
  call<Name extends CallName>(
    name: Name,
    ...request: Request<Name> extends undefined ? [] : [Request<Name>]
  ): Promise<Reply<Name>>;
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void;
}
