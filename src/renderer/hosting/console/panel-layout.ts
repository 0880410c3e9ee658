import { MediaQuery } from 'svelte/reactivity';
import { MOST_TEAMS } from '../../../engine/hosting/limits';
import type { ConsoleController } from './controller.svelte';

/** How a private console shares its space between the room's scene and the panel. */
export interface PanelLayout {
  /**
   * A strip lies under the scene, when there is little to keep from the room. The others stand beside it. A grid of names
   * needs more of the width than a list of teams does, and a very large class needs most.
   */
  size: 'strip' | 'list' | 'grid' | 'large-grid';
  /** Whether the next question is shown below the scene. */
  hasNotes: boolean;
  /** Whether the names take the whole width, under the scene and the notes. */
  isStacked?: boolean;
}

const MOST_IN_SMALL_GRID = 40;
const isTall = new MediaQuery('(aspect-ratio < 1.4)');

export function panelLayoutOf({ hosted: { room, door }, marking, roll }: ConsoleController): PanelLayout {
  if (room.showsLobby || room.finger)
    return { size: door?.waiting.length ? 'list' : 'strip', hasNotes: false };
  const hasNotes = room.scene.way !== 'deal' && !room.podium && !room.tieBreak;
  // In a quiz the grid stays between questions, so that the console does not change shape at every step.
  const hasGrid = room.tieBreak
    ? roll.length > MOST_TEAMS
    : room.isIndividual && (hasNotes || marking.sides !== null);
  if (!hasGrid) return { size: hasNotes && room.scene.way === 'everyone' ? 'list' : 'strip', hasNotes };
  if (room.tieBreak) return { size: 'grid', hasNotes, isStacked: true };
  if (roll.length <= MOST_IN_SMALL_GRID) return { size: 'grid', hasNotes };
  return { size: 'large-grid', hasNotes, isStacked: hasNotes && isTall.current };
}
