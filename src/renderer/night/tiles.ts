// The levels and the shows that a night can have, with their pictures.

import { NIGHT_LEVELS, NIGHT_SHOWS, type NightLevel, type NightShow } from '../../engine/night/choices';
import { LEVEL_AGES } from '../../engine/questions/syllabus';
import { message, type Message } from '../../messages/message';
import { on, RED, type DiscPicture } from '../art/disc-picture';
import { GAME_PICTURES, LEVEL_PICTURES } from '../art/game-pictures';
import { HOME_PICTURES } from '../art/home-pictures';
import { box, figures, filled, INK, line, WHITE } from '../art/shapes';
import type { Tile } from '../controls/Tiles.svelte';

export const levelName = (level: NightLevel): Message => message(`millionaire/${level}.name`);

function levelTile(value: NightLevel): Tile<NightLevel> {
  if (value === 'quiz-children' || value === 'quiz-adults') {
    const picture = GAME_PICTURES[value === 'quiz-children' ? 'children' : 'adults'];
    return { value, name: message(`quiz.for.${value}`), note: message('quiz.name'), picture };
  }
  const [from, to] = LEVEL_AGES[value];
  return {
    value,
    name: levelName(value),
    note: message('night.sumsFor', { from, to }),
    picture: LEVEL_PICTURES[value],
  };
}

export const LEVEL_TILES = NIGHT_LEVELS.map(levelTile);

const SHOW_PICTURES: Record<NightShow, DiscPicture> = {
  millionaire: on('blue', filled('M6 32l11-15h30l11 15-11 15H17z', INK), figures('?', 32, 32, 26, WHITE)),
  deal: on(
    'orange',
    line('M25 21v-6h14v6', INK, 3),
    box(12, 20, 40, 28, WHITE, 5),
    figures('7', 32, 34, 22, RED),
  ),
  bill: HOME_PICTURES.doubleBill,
};

export const showName = (show: NightShow): Message => message(`${show}.name`);

export const SHOW_TILES = NIGHT_SHOWS.map((value) => ({
  value,
  name: showName(value),
  picture: SHOW_PICTURES[value],
}));
