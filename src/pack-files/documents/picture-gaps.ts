// Decides whose a picture is when it stands between two questions. Some people put a picture after its question, and some
// before it. The evidence is weighed in this order:
//
// 1. Words. A question that points at a picture needs one, and may say "above" or "below".
// 2. The document's pattern: the side that words chose elsewhere, blank lines, and pictures at either end.
//
// If neither settles it, the picture goes to the likelier question, and that question is flagged.

import type { PlacedPicture } from '../markup/pictures';
import { sideNamedIn } from './picture-words';

/** A question, while pictures are being given out. */
export interface Owner {
  text: string;
  pointsAtPicture: boolean;
  pictures: PlacedPicture[];
  isInDoubt: boolean;
  previous?: Owner;
}

/** The side of its question on which a picture stands. */
type Side = 'before' | 'after';

/** Pictures between two questions. A question is missing at either end of the document, or beyond a heading. */
export interface Gap {
  pictures: PlacedPicture[];
  above?: Owner;
  below?: Owner;
  /** Set if the layout ties the pictures to one question, as a blank line on only one side does. */
  leaning?: Side;
  /** Whether the pictures follow the key of the question above, where they may give its answer away. */
  followsKey: boolean;
  /** Whether the pictures stand where the document's other questions have theirs, just under the question's text. */
  isInUsualPlace: boolean;
}

const SIDES = ['after', 'before'] as const;
const FEWEST_VOTES = 2;

export const wantsPicture = (owner: Owner | undefined): owner is Owner =>
  owner?.pointsAtPicture === true && owner.pictures.length === 0;

const ownerOn = (side: Side, { above, below }: Gap): Owner | undefined => (side === 'after' ? above : below);
const otherThan = (side: Side): Side => (side === 'after' ? 'before' : 'after');

/**
 * Groups the gaps into chains, in which each gap is parted from the next by one question that wants a picture. All the
 * pictures of a chain are on the same side of their questions, or else one of those questions would get none.
 */
function chainsOf(gaps: Gap[]): Gap[][] {
  const chains: Gap[][] = [];
  for (const [index, gap] of gaps.entries()) {
    if (!wantsPicture(gap.above) || gap.above !== gaps[index - 1]?.below) chains.push([]);
    chains.at(-1)?.push(gap);
  }
  return chains;
}

/** The sides that leave no question at the chain's ends without the picture that it wants, and contradict no words. */
function sidesThatFit(chain: Gap[]): Side[] {
  const leftOut = { after: chain.at(-1)?.below, before: chain[0]?.above };
  const isContradicted = (side: Side, owner: Owner | undefined): boolean =>
    wantsPicture(owner) && sideNamedIn(owner.text) === otherThan(side);
  return SIDES.filter(
    (side) => !wantsPicture(leftOut[side]) && !chain.some((gap) => isContradicted(side, ownerOn(side, gap))),
  );
}

/** The side on which the document has one picture for each question that is still without, if there is such a side. */
function sideThatServesAll(gaps: Gap[], owners: Owner[]): Side | undefined {
  const without = owners.filter(({ pictures }) => pictures.length === 0);
  const isOneEach = gaps.length === without.length && gaps.length >= FEWEST_VOTES;
  return SIDES.find((side) => isOneEach && gaps.every((gap, at) => ownerOn(side, gap) === without[at]));
}

interface Pattern {
  votes: Record<Side, number>;
  /** Set if enough of the evidence agrees, and none disagrees. */
  side?: Side;
  servesAll: boolean;
}

function patternOf(chains: { gaps: Gap[]; fits: Side[] }[], servingAll: Side | undefined): Pattern {
  const votes = { before: 0, after: 0 };
  for (const { gaps, fits } of chains) {
    const byWords = fits.length === 1 ? fits[0] : undefined;
    for (const gap of gaps) {
      const vote = byWords && wantsPicture(ownerOn(byWords, gap)) ? byWords : gap.leaning;
      if (vote) votes[vote]++;
    }
  }
  if (servingAll) votes[servingAll] += FEWEST_VOTES;
  const side = SIDES.find((each) => votes[each] >= FEWEST_VOTES && votes[otherThan(each)] === 0);
  return { votes, side, servesAll: side !== undefined && side === servingAll };
}

/** The best guess for a chain that words do not settle. */
function likelierSide(chain: Gap[], { votes, side }: Pattern): Side {
  if (side) return side;
  const usingAll = SIDES.filter((each) => chain.every((gap) => ownerOn(each, gap)?.pictures.length === 0));
  const [only] = usingAll.length === 1 ? usingAll : [];
  const byVotes = SIDES.find((each) => votes[each] > votes[otherThan(each)]);
  const [first] = chain;
  const byPlace = !first?.above || (first.followsKey && first.below) ? 'before' : 'after';
  return only ?? first?.leaning ?? byVotes ?? byPlace;
}

function isSure(gap: Gap, side: Side, owner: Owner, isByWords: boolean, pattern: Pattern): boolean {
  const { votes } = pattern;
  if (wantsPicture(owner) && isByWords) {
    // "The diagram" may be the previous question's, and this picture may be the next question's.
    const mayShare =
      side === 'after' && !!gap.below && !!owner.previous?.pictures.length && !sideNamedIn(owner.text);
    return (
      votes[side] >= votes[otherThan(side)] &&
      (!mayShare || votes.after >= FEWEST_VOTES || gap.isInUsualPlace)
    );
  }
  if (owner.pictures.length > 0 || gap.pictures.some(({ float }) => float === 'far')) return false;
  if (side === 'after' && gap.isInUsualPlace && votes.before === 0) return true;
  if (pattern.side !== side || (side === 'after' && gap.followsKey && !wantsPicture(owner))) return false;
  // A picture at either end may be a logo or a decoration.
  return wantsPicture(owner) || pattern.servesAll || (!!gap.above && !!gap.below);
}

/** Where no side fits, two questions may share a picture. Each that wants one gets it, and is flagged. */
function shareOut(chain: Gap[]): void {
  for (const { above, below, pictures } of chain) {
    const takers = [above, below].filter(wantsPicture);
    const [taker = above ?? below] = takers;
    const isOneEach = takers.length === pictures.length;
    for (const [at, owner] of (takers.length > 1 ? takers : [taker]).entries()) {
      owner?.pictures.push(...(isOneEach ? pictures.slice(at, at + 1) : pictures));
      if (owner) owner.isInDoubt = true;
    }
  }
}

/** Gives each gap's pictures to a question, if there is one on the side that is chosen. */
export function settleGaps(gaps: Gap[], owners: Owner[]): void {
  const chains = chainsOf(gaps).map((chain) => ({ gaps: chain, fits: sidesThatFit(chain) }));
  const pattern = patternOf(chains, sideThatServesAll(gaps, owners));
  for (const { gaps: chain, fits } of chains) {
    const [byWords] = fits;
    if (!byWords) {
      shareOut(chain);
      continue;
    }
    const side = fits.length === 1 ? byWords : likelierSide(chain, pattern);
    for (const gap of chain) {
      const owner = ownerOn(side, gap);
      if (!owner) continue;
      owner.isInDoubt ||= !isSure(gap, side, owner, fits.length === 1, pattern);
      owner.pictures.push(...gap.pictures);
    }
  }
}
