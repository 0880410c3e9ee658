// Tells a column of teams from a column of surnames, in a pasted list that has no headings.
import { MOST_TEAMS } from '../hosting/limits';
import { teamNumberIn } from './class-teams';
import { foldedName } from '../records/player';

type Verdict = 'teams' | 'unclear' | 'other';

/** Colours and animals that teams are often called. Those that are common surnames, such as Brown, are left out. */
const TEAM_WORD = new RegExp(
  [
    '^(red|blue|green|yellow|orange|purple|pink|gold|silver)s?$',
    '^(lions|tigers|bears|eagles|owls|foxes|wolves|sharks|pandas|dolphins|dragons|hawks|otters|badgers)$',
    '^(roj[oa]s?|azul(es)?|verdes?|amarill[oa]s?|naranjas?|morad[oa]s?|leones|tigres|osos|águilas|búhos|lobos)$',
    '^[紅红藍蓝綠绿黃黄橙紫]色$',
    '\\b(team|group|table|equipo|grupo)\\b',
    '.[隊队組组]$',
  ].join('|'),
  'i',
);
/** Numbers up to this are teams even if there is no team 1. Higher ones may be ages. */
const LOW_NUMBER = 4;
/** A list this long, in which every value of a column comes this often, is no family with a few surnames. */
const [MANY_ROWS, MANY_MEMBERS] = [12, 3];

const isFullName = (name: string): boolean => /\S\s+\S|^\p{Script=Han}{3,}$/u.test(name);

function verdictOnNumbers(numbers: readonly number[], followsNames: boolean): Verdict {
  const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
  if (lowest === 1 && new Set(numbers).size < numbers.length) return 'teams';
  if (!followsNames || lowest === 0 || highest > MOST_TEAMS) return 'other';
  return lowest === 1 || highest <= LOW_NUMBER ? 'teams' : 'unclear';
}

/**
 * Says whether a column holds teams. `cells` are its cells that are not empty, and `names` are the names that the rows
 * would have without it.
 */
export function verdictOn(
  cells: readonly string[],
  names: readonly string[],
  { followsNames, teamNames }: { followsNames: boolean; teamNames: readonly string[] },
): Verdict {
  if (cells.length === 0 || names.length < cells.length) return 'other';
  if (cells.every((cell) => /^\d+$/.test(cell))) return verdictOnNumbers(cells.map(Number), followsNames);
  const folded = cells.map(foldedName);
  const [values, known] = [[...new Set(folded)], new Set(teamNames.map(foldedName))];
  const familiar = values.filter((value) => known.has(value) || TEAM_WORD.test(value) || teamNumberIn(value));
  if (familiar.length > values.length / 2) return 'teams';

  if (values.length < 2 || values.length > cells.length / 2) return 'other';
  const smallest = Math.min(...values.map((value) => folded.filter((each) => each === value).length));
  if (values.length > MOST_TEAMS && smallest === 1) return 'other';
  const isPlain =
    values.every((value) => /^[a-h]$/.test(value)) ||
    names.filter(isFullName).length > names.length / 2 ||
    (cells.length >= MANY_ROWS && smallest >= MANY_MEMBERS);
  return isPlain ? 'teams' : 'unclear';
}
