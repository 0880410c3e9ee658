// The one merge that Import, backups, salvage and the upgrade from format 1 all use. It is given a file's records in
// the order of `STORED_KINDS`, inside a transaction, and each kind says how its own records are merged. This class
// handles what the kinds share: matching players, deletions, and the report. A preview is the same merge, rolled back.
// That makes it nearly as slow as the real one, but the two cannot disagree.
import * as v from 'valibot';
import {
  TRASH_KINDS,
  type TrashKind,
  type MergeChoices,
  type MergeReport,
  type MergeSection,
} from '../../../contract/data';
import { newPlayer } from '../../../engine/records/player';
import { message, type Message } from '../../../messages/message';
import { forgetNames, reconcile, withoutLiveNames } from '../kinds/trash';
import { MergedShows } from '../kinds/merged-shows';
import type { StoredKindName, MergeContext, RawRecord } from '../kinds/stored-kind';
import { trashRulesOf, STORED_KINDS } from '../kinds/table';
import type { Connection } from '../sql/connection';
import {
  entryOf,
  findMark,
  isDeleted,
  isErased,
  markErased,
  packIdIn,
  putMark,
  type ItemKey,
  type Mark,
} from '../sql/deletions';
import { hasPlayer, PLAYERS } from '../sql/players';
import { RunningTotals } from '../sql/running-totals';
import { PlayerIds } from './player-ids';
import { labelOfLine, ReportLines, type Group } from './report';

export interface MergeOptions {
  now: number;
  /** The name to give a player whose own record is lost. */
  defaultName: string;
  isPreview?: boolean;
  choices?: MergeChoices;
}

const isStoredKindName = (name: string): name is StoredKindName => Object.hasOwn(STORED_KINDS, name);
const isTrashKind = (name: string): name is TrashKind => TRASH_KINDS.some((kind) => kind === name);
const nameOf = ({ kind, id }: ItemKey): string => `${kind} ${id}`;

export class DataMerge implements MergeContext {
  readonly now: number;
  readonly isPreview: boolean;
  readonly choices: MergeChoices;
  readonly totals: RunningTotals;
  readonly shows: MergedShows;
  private readonly lines = new ReportLines();
  private readonly players: PlayerIds;
  private readonly fileMarks = new Map<string, Omit<Mark, 'since'>>();
  private readonly newlyMarked: ItemKey[] = [];
  private readonly offers = new Map<string, Group & { isTicked: boolean; isTaken: boolean }>();
  private readonly touched = new Map<string, ItemKey>();
  private readonly erasedNames: string[] = [];
  private readonly putOff: (() => void)[] = [];
  private latest = { kind: '', number: 0 };

  constructor(
    readonly db: Connection,
    private readonly options: MergeOptions,
  ) {
    ({ now: this.now, isPreview: this.isPreview = false, choices: this.choices = {} } = options);
    this.totals = new RunningTotals(db);
    this.shows = new MergedShows(db);
    this.players = new PlayerIds(db, this.choices);
  }

  take({ kind, record, label }: RawRecord): void {
    if (!isStoredKindName(kind)) return this.leaveOut(message('leftOut.unreadable'));
    if (kind === 'star') this.catchUp();
    // Save the totals between kinds, so that each kind finds in the database all that the kinds before it added.
    if (kind !== this.latest.kind) this.totals.save();
    this.latest = { kind, number: kind === this.latest.kind ? this.latest.number + 1 : 1 };
    const parsed = v.safeParse(STORED_KINDS[kind].schema, record);
    if (!parsed.success) {
      const item =
        label?.() ?? message('item.numbered', { kind: message(`kind.${kind}`), number: this.latest.number });
      return this.leaveOut(message('leftOut.damaged', { item }));
    }
    STORED_KINDS[kind].merge(this, parsed.output);
    const player = kind === 'player' ? v.parse(PLAYERS.schema, record) : null;
    if (player && !this.ownerFor(player.id)) this.erasedNames.push(player.value);
  }

  /** `pictures` is how many pictures came with the records. */
  finish(pictures = 0): MergeReport {
    const { db, now } = this;
    this.catchUp();
    this.totals.save();
    // If neither side holds a deleted thing any more, there is nothing to restore, so mark it as erased.
    for (const key of this.newlyMarked)
      if (!trashRulesOf(key.kind).labelOf(db, key.id)) markErased(db, key, now);
    const { namesakes } = this.players;
    reconcile(db, this.touched.values(), now);
    // The file's shows and set-up may name a pupil or a class that has been erased here.
    forgetNames(db, withoutLiveNames(db, this.erasedNames), now);
    if (!this.isPreview)
      for (const offer of this.offers.values())
        if (!offer.isTaken) this.leaveOut(message('leftOut.deleted', { item: labelOfLine(db, offer) }));
    const offers = [...this.offers].map(([key, offer]) => ({
      key,
      label: labelOfLine(db, offer),
      isTicked: offer.isTicked,
    }));
    return { sections: this.lines.sections(db, pictures), offers, namesakes };
  }

  playerIdFor(id: string): string {
    return this.players.idHere(id);
  }

  addOtherId(id: string, otherId: string): void {
    this.players.addOtherId(id, otherId);
  }

  ownerFor(fileId: string): string | null {
    const id = this.playerIdFor(fileId);
    if (hasPlayer(this.db, id)) return id;
    if (
      isErased(this.db, { kind: 'player', id }) ||
      this.fileMarks.get(nameOf({ kind: 'player', id }))?.isDeleted
    )
      return null;
    // The stand-in has an empty stamp, so the player's real record wins if it ever arrives.
    const { name, remembered } = newPlayer(id, this.options.defaultName);
    STORED_KINDS.player.merge(this, {
      id: fileId,
      value: name,
      stamp: [],
      setting: remembered,
      settingAt: 0,
    });
    return id;
  }

  takeMark(theirs: Omit<Mark, 'since'>): void {
    const { db, now } = this;
    const key = { kind: theirs.kind, id: theirs.id };
    const ours = findMark(db, key);
    this.fileMarks.set(nameOf(key), theirs);
    if (key.kind === 'show') this.shows.addMark(key.id, theirs.isDeleted);
    // `admit` decides whether something that is deleted here comes back.
    if (ours?.isDeleted && !theirs.isDeleted) return;
    if (ours && (ours.at > theirs.at || (ours.at === theirs.at && ours.isDeleted === theirs.isDeleted)))
      return;
    if (ours?.isDeleted || !theirs.isDeleted) return putMark(db, { ...theirs, since: ours?.since ?? null });
    const label = trashRulesOf(key.kind).labelOf(db, key.id);
    if (label) this.note('deleted', key, () => label);
    else this.newlyMarked.push(key);
    putMark(db, { ...theirs, since: now });
  }

  admit(key: ItemKey, label: () => Message): boolean {
    const { db, now } = this;
    const ours = findMark(db, key);
    if (!ours?.isDeleted) return true;
    const theirs = this.fileMarks.get(nameOf(key));
    if (theirs?.isDeleted || key.kind === 'version') return ours.since !== null;

    const isRestoredSince = theirs !== undefined && theirs.at > ours.at;
    const entry = entryOf(ours);
    const offer = this.offers.get(entry) ?? {
      ...{ key, count: 0, label, isTicked: isRestoredSince },
      isTaken: this.choices.bringBack?.includes(entry) ?? isRestoredSince,
    };
    // A class comes after the pupils who share its offer, and gives the offer its name.
    this.offers.set(entry, { ...offer, ...(key.kind === 'class' && { key, label }), count: offer.count + 1 });
    // Date the person's choice after both marks, so that it also wins on the other computer.
    const at = Math.max(now, ours.at + 1, (theirs?.at ?? 0) + 1);
    if (offer.isTaken) {
      putMark(db, { ...key, at: isRestoredSince ? theirs.at : at, isDeleted: false, since: null });
      // A preview lists the thing among the offers, so it needs no line under "added".
      if (!this.isPreview) this.note('added', key, label);
    } else if (isRestoredSince) putMark(db, { ...ours, at });
    return offer.isTaken || ours.since !== null;
  }

  afterGames(work: () => void): void {
    this.putOff.push(work);
  }

  note(section: MergeSection, { kind, id }: Group['key'], label: () => Message): void {
    if (isTrashKind(kind)) this.touched.set(nameOf({ kind, id }), { kind, id });
    // Changes to things in Recently deleted are left out of the report. The key of a game holds its player's id.
    const packId = packIdIn(id);
    const isInTrash =
      (kind !== 'plan' && isDeleted(this.db, { kind: isTrashKind(kind) ? kind : 'player', id })) ||
      (packId !== undefined && isDeleted(this.db, { kind: 'pack', id: packId }));
    if (!isInTrash) this.lines.add(section, { kind, id }, label);
  }

  leaveOut(reason: Message): void {
    this.lines.leaveOut(reason);
  }

  private catchUp(): void {
    for (const work of this.putOff.splice(0)) work();
    if (!this.isPreview) this.shows.count(this.totals);
  }
}
