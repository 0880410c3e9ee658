// What main sends to the set-up screen of a hosted show.
import type { Picture } from '../engine/questions/picture';

/** One of a pack's questions, as the host sees it when picking which to ask. */
export interface PickableQuestion {
  id: string;
  /** The question's number in the pack's editor. */
  number: number;
  text: string;
  picture?: Picture;
  /** Whether the class has had it in a show. */
  wasAsked: boolean;
}
