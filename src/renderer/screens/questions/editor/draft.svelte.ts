import type { PackEntry, OpenPack, PackEdit } from '../../../../contract/packs';
import { isNumeral, type DecimalSign } from '../../../../engine/questions/kinds/numeral';
import {
  countByReadiness,
  isPackOfPairs,
  isPlayable,
  lacksPicture,
  MOST_QUESTIONS,
  readinessOf,
  type PackQuestion,
  type Readiness,
} from '../../../../engine/questions/packs/pack';
import { readAnswer, writtenNumber } from '../number-entry';

/** A change to the pack's questions, and the question to select after it. */
interface Change {
  put: PackEntry[];
  remove: string[];
  selectedId: string | undefined;
}

/**
 * A cache of each question's readiness. A key press replaces only one question, so the others need not be checked
 * again.
 */
const knownReadiness = new WeakMap<PackQuestion, Readiness>();

function readinessIn({ question }: PackEntry): Readiness {
  const readiness = knownReadiness.get(question) ?? readinessOf(question);
  knownReadiness.set(question, readiness);
  return readiness;
}

export function matchesSearch({ question }: PackEntry, search: string): boolean {
  const { kind, text, right, wrong, unit = '', items = [], picture, explanation } = question;
  const answers = { choice: [right, ...wrong], number: [`${right} ${unit}`], order: items }[kind ?? 'choice'];
  return [text, ...answers, picture?.alt, explanation].some((text) =>
    text?.toLowerCase().includes(search.trim().toLowerCase()),
  );
}

/** A pack that is being edited. Every change is saved at once, and can be undone. */
export class PackDraft {
  title = $state('');
  order: OpenPack['order'] = $state('keep');
  entries: PackEntry[] = $state.raw([]);
  selectedId: string | undefined = $state();
  private undoable: Change[] = $state.raw([]);
  private redoable: Change[] = $state.raw([]);
  /** The field that was last typed in. Consecutive keys in one field are undone together. */
  private typingIn: string | null = null;
  /** Each right choice as it was written, such as `£1,500`, under the question and the number that it became. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  private readonly writtenChoices = new Map<string, string>();

  readonly index: number = $derived(this.entries.findIndex(({ id }) => id === this.selectedId));
  readonly selected: PackEntry | undefined = $derived(this.entries[this.index]);
  private readonly counts = $derived(countByReadiness(this.entries.map(readinessIn)));
  readonly isPackOfPairs: boolean = $derived(isPackOfPairs(this.counts));
  readonly unfinished: number = $derived(
    this.counts.unfinished + (isPlayable('bare', this.isPackOfPairs) ? 0 : this.counts.bare),
  );
  readonly lackingPictures: PackEntry[] = $derived(
    this.entries.filter(({ question }) => lacksPicture(question)),
  );
  readonly canUndo: boolean = $derived(this.undoable.length > 0);
  readonly canRedo: boolean = $derived(this.redoable.length > 0);
  readonly canAdd: boolean = $derived(this.entries.length < MOST_QUESTIONS);

  constructor(
    private readonly pack: OpenPack,
    private readonly save: (edit: PackEdit) => void,
  ) {
    this.title = pack.title;
    this.order = pack.order;
    this.entries = pack.entries;
    this.selectedId = pack.entries[0]?.id;
  }

  isFinished(entry: PackEntry): boolean {
    return isPlayable(readinessIn(entry), this.isPackOfPairs);
  }

  select(id: string | undefined): void {
    this.selectedId = id;
    this.typingIn = null;
  }

  /** Selects the first question that contains the text. Returns false if there is none. */
  selectFirstWith(text: string): boolean {
    const first = this.entries.find((entry) => matchesSearch(entry, text));
    if (first) this.select(first.id);
    return first !== undefined;
  }

  /** Selects the next question that waits for a picture. After the last one, it starts again from the top. */
  selectNextLackingPicture(): void {
    const place = this.selected?.place ?? -1;
    const next = this.lackingPictures.find((entry) => entry.place > place) ?? this.lackingPictures[0];
    if (next) this.select(next.id);
  }

  describe(change: Partial<Pick<PackDraft, 'title' | 'order'>>): void {
    Object.assign(this, change);
    this.save({ packId: this.pack.id, ...change });
  }

  /** `field` names what is being typed in, if the change is typing. */
  change(change: Partial<PackQuestion>, field: string | null = null): void {
    if (!this.selected) return;
    const entry = { ...this.selected, question: { ...this.selected.question, ...change } };
    this.perform({ put: [entry], remove: [], selectedId: entry.id }, field);
  }

  /** Changes a question that need not be the selected one, and leaves the selection where it is. */
  changeOther(id: string, change: Partial<PackQuestion>): void {
    const entry = this.entries.find((entry) => entry.id === id);
    if (!entry) return;
    const put = [{ ...entry, question: { ...entry.question, ...change } }];
    this.perform({ put, remove: [], selectedId: this.selectedId });
  }

  /**
   * Changes the selected question's kind. The fields of its other kinds stay. Only the right answer is shared, so a
   * choice such as `25 m/s` is split into a number and its unit, and is joined again on the way back.
   */
  changeKind(kind: PackQuestion['kind'], sign: DecimalSign): void {
    if (!this.selected || this.selected.question.kind === kind) return;
    const { id, question } = this.selected;
    const keyOf = ({ right, unit }: PackQuestion): string => JSON.stringify([id, right, unit]);
    if (kind === 'number') {
      const answer = readAnswer(question.right, sign);
      this.writtenChoices.set(keyOf({ ...question, ...answer }), question.right);
      this.change({ kind, ...answer });
    } else if (question.kind === 'number' && isNumeral(question.right)) {
      const joined = `${writtenNumber(question.right, sign)} ${question.unit ?? ''}`.trim();
      const right = this.writtenChoices.get(keyOf(question)) ?? joined;
      // A unit that could not be told from its number again stays in its own field.
      const reread = readAnswer(right, sign);
      this.change({
        kind,
        right: reread.right === question.right ? right : writtenNumber(question.right, sign),
        ...(reread.unit === question.unit && { unit: undefined }),
      });
    } else this.change({ kind });
  }

  /** Adds a question at the end. It is of the same kind as the last one, because people write them in runs. */
  add(): void {
    if (!this.canAdd) return;
    const last = this.entries.at(-1);
    const kind = last?.question.kind;
    const question = { ...(kind && { kind }), text: '', right: '', wrong: [] };
    const entry = { id: crypto.randomUUID(), place: (last?.place ?? -1) + 1, question };
    this.perform({ put: [entry], remove: [], selectedId: entry.id });
  }

  remove(): void {
    if (!this.selected) return;
    const next = this.entries[this.index + 1] ?? this.entries[this.index - 1];
    this.perform({ put: [], remove: [this.selected.id], selectedId: next?.id });
  }

  /**
   * Moves the selected question. Each question that it passes takes a neighbour's place, so the rest need not be saved
   * again.
   */
  moveTo(wanted: number): void {
    const { entries, index: from, selected } = this;
    const to = Math.max(0, Math.min(entries.length - 1, wanted));
    if (!selected || to === from) return;
    // After a merge two questions can have the same place. In that case every question is numbered again.
    const hasTies = entries.some(({ place }, index) => place === entries[index - 1]?.place);
    const put = entries
      .toSpliced(from, 1)
      .toSpliced(to, 0, selected)
      .flatMap((entry, index) => {
        const place = hasTies ? index : (entries[index]?.place ?? 0);
        return place === entry.place ? [] : { ...entry, place };
      });
    this.perform({ put, remove: [], selectedId: selected.id });
  }

  undo(): void {
    const change = this.undoable.at(-1);
    if (!change) return;
    this.undoable = this.undoable.slice(0, -1);
    this.redoable = [...this.redoable, this.apply(change)];
  }

  redo(): void {
    const change = this.redoable.at(-1);
    if (!change) return;
    this.redoable = this.redoable.slice(0, -1);
    this.undoable = [...this.undoable, this.apply(change)];
  }

  private perform(change: Change, field: string | null = null): void {
    const isSameRun = field !== null && field === this.typingIn;
    const reverse = this.apply(change);
    if (!isSameRun) this.undoable = [...this.undoable, reverse];
    this.redoable = [];
    this.typingIn = field;
  }

  /** Applies a change and saves it. Returns the change that reverses it. */
  private apply({ put, remove, selectedId }: Change): Change {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
    const touched = new Set([...put.map(({ id }) => id), ...remove]);
    const before = this.entries.filter(({ id }) => touched.has(id));
    const added = before.length < put.length ? put.map(({ id }) => id) : [];
    const reverse = {
      put: before,
      remove: added,
      selectedId: before.length === 1 ? before[0]?.id : this.selectedId,
    };
    this.entries = [...this.entries.filter(({ id }) => !touched.has(id)), ...put].sort(
      (a, b) => a.place - b.place,
    );
    this.select(selectedId);
    this.save({ packId: this.pack.id, put, was: before, remove });
    return reverse;
  }
}
