// Turns the set-up screen's plan into the record of a new show. The record gets its own copy of the board, the ladder or
// the pack's questions, so that editing those later never changes the show.
import { BUILT_IN_BOARDS, type BoardChoice } from '../../engine/deal/boards';
import { rungsIn, type OwnLadder } from '../../engine/hosting/ladder';
import type { HostedOptions, QuizOptions } from '../../engine/hosting/options';
import type { Plan, Team } from '../../engine/hosting/plan';
import type { PrizeList } from '../../engine/hosting/prize-lists';
import type { HostedRecord } from '../../engine/hosting/record';
import { seatsFor } from '../../engine/hosting/seat';
import { namedTeams } from '../../engine/hosting/teams';
import { RULES_VERSION } from '../../engine/records/record';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { usualTeamName } from '../../messages/teams';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import type { Library } from '../packs/library';

function boardFor({ boardId }: Plan, lists: readonly PrizeList[]): BoardChoice {
  const own = lists.find(({ id }) => id === boardId);
  if (own?.kind !== 'board') return BUILT_IN_BOARDS.find((board) => board === boardId) ?? 'us';
  const { name, unit, prizes, hidesValues } = own;
  return { name, unit, prizes, hidesValues };
}

function ladderFor({ ladderId }: Plan, lists: readonly PrizeList[]): OwnLadder | null {
  const own = lists.find(({ id }) => id === ladderId);
  return own?.kind === 'ladder' ? { name: own.name, unit: own.unit, rungs: own.rungs } : null;
}

function sourceFor(
  { from, level, topics, packId }: Plan,
  draw: () => ReturnType<Library['draw']>,
): Result<QuizOptions['source'], Message> {
  if (from === 'level') return ok({ mode: level });
  if (from === 'pack') return andThen(draw(), (drawn) => ok({ mode: 'pack', packId, drawn }));
  return topics.length > 0 ? ok({ mode: 'topics', topics }) : refuse({ id: 'host.noTopics' });
}

function optionsFor(
  plan: Plan,
  seed: number,
  lists: readonly PrizeList[],
  library: Library,
): Result<HostedOptions, Message> {
  const { way, banker, countdown, missDrops, packId } = plan;
  if (way === 'deal') return ok({ way, banker, board: boardFor(plan, lists) });
  const ladder = ladderFor(plan, lists);
  return andThen(
    sourceFor(plan, () => library.draw(packId, seed, { count: rungsIn(ladder) })),
    (source) => ok({ way, source, ladder, countdown, missDrops }),
  );
}

const teamsFor = ({ way, contestant, teams }: Plan, words: Words): Result<Team[], Message> =>
  way === 'hot-seat'
    ? namedTeams([{ name: contestant }], () => words.t('host.wholeClass'))
    : namedTeams(teams, (team) => words.say(usualTeamName(team)));

export function recordFor(
  plan: Plan,
  seed: number,
  { lists, library, words }: { lists: readonly PrizeList[]; library: Library; words: Words },
): Result<HostedRecord, Message> {
  return andThen(teamsFor(plan, words), (teams) =>
    andThen(optionsFor(plan, seed, lists, library), (options) =>
      ok({
        rules: RULES_VERSION,
        options,
        seats: seatsFor(teams.map((team) => ({ ...team, members: [] }))),
        pupils: [],
        seed,
        events: [],
      }),
    ),
  );
}
