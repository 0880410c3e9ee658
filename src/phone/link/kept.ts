import type { SeatedView } from '../../contract/phones';

export type SeatResponse = NonNullable<SeatedView['response']>;

/** A response that main has not yet said is on its disk. */
export interface Pending {
  number: number;
  prompt: string;
  response: SeatResponse;
}

interface Values {
  token?: string;
  /** How many responses this phone has made. */
  count?: number;
  pending?: Pending;
}

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

const KEY = 'primetime';

function isValid({ token = '', count = 0, pending }: Values): boolean {
  if (typeof token !== 'string' || !Number.isSafeInteger(count)) return false;
  if (pending === undefined) return true;
  const { number, prompt, response } = pending;
  return Number.isSafeInteger(number) && typeof prompt === 'string' && typeof response === 'string';
}

/** What the phone remembers across a reload. Where the browser refuses storage, it lasts only as long as the page. */
export class Kept {
  values: Values = {};
  private isOnShelf = true;

  /** The storage is fetched by a function, because a browser may throw at the mere mention of it. */
  constructor(private readonly shelf: () => Shelf) {}

  /** Takes up what an earlier page, or another tab, has stored. */
  read(): void {
    if (!this.isOnShelf) return;
    try {
      const stored = JSON.parse(this.shelf().getItem(KEY) ?? '{}') as Values;
      if (isValid(stored)) this.values = stored;
    } catch {
      // The values in memory stand.
    }
  }

  change(changes: Values): void {
    this.values = { ...this.values, ...changes };
    try {
      this.shelf().setItem(KEY, JSON.stringify(this.values));
      this.isOnShelf = true;
    } catch {
      this.isOnShelf = false;
    }
  }
}
