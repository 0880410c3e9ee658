import { DIFFICULTIES, type Difficulty } from '../engine/questions/packs/pack';

const NAMES: Record<Difficulty, RegExp> = {
  easy: /^(very )?(easy|beginner|basic|low|f[aá]cil|b[aá]sico|baj[ao]|leicht|einfach|简单|簡單|容易|易)/i,
  medium: /^(medium|moderate|normal|interm[eé]di|average|m[eé]di[oa]|mittel|moyen|中|一般|普通)/i,
  hard: /^(very )?(hard|dif+[ií]c[iu]l|advanced|expert|high|avanzad|alt[ao]|schw[ei]|困难|困難|难|難)/i,
};

export const difficultyNamed = (name: string): Difficulty | undefined =>
  DIFFICULTIES.find((difficulty) => NAMES[difficulty].test(name));

/**
 * Reads a column of difficulties, which may be words or numbers. It needs the whole column, because level 3 is hard if
 * the levels run to 3, but easy if they run to 15.
 */
export function difficultiesOf(cells: string[]): (Difficulty | undefined)[] {
  const levelOf = (cell: string): number =>
    Number(/^\D{0,12}(\d{1,7})(\.0+)?$/.exec(cell.normalize('NFKC'))?.[1]);
  const levels = [...new Set(cells.map(levelOf))].filter(Number.isFinite).sort((a, b) => a - b);
  const isOneToThree = levels.every((level) => level >= 1 && level <= DIFFICULTIES.length);
  const thirdOf = (level: number, rank: number): number =>
    isOneToThree ? level - 1 : Math.floor(((rank + 0.5) * DIFFICULTIES.length) / levels.length);
  const byLevel = new Map(levels.map((level, rank) => [level, DIFFICULTIES[thirdOf(level, rank)]]));
  return cells.map((cell) => difficultyNamed(cell) ?? byLevel.get(levelOf(cell)));
}
