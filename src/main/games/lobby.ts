import type { Lobby, QuizInLobby, ShowInLobby, VariantChoice } from '../../contract/replies';
import type { PackSummary } from '../../contract/packs';
import { FEWEST_QUESTIONS } from '../../engine/questions/packs/pack';
import { QUIZ_MODES } from '../../engine/questions/quiz/bank';
import { STARTER_PACKS } from '../../engine/questions/quiz/starter-packs';
import { topicsAt } from '../../engine/questions/topics/table';
import { wornBadge } from '../../engine/records/badges';
import { streakOf } from '../../engine/records/challenge';
import { firstSetupFor } from '../../engine/records/double-bill';
import {
  hasChosenLevel,
  levelOf,
  quizOf,
  tickedTopicsOf,
  type Player,
  type Remembered,
} from '../../engine/records/player';
import type { LocalDay } from '../../engine/records/saved-game';
import { topTen, type HighScore, type Scores } from '../../engine/records/scores';
import {
  latestOf,
  packIn,
  setupWith,
  STANDARD_SETUPS,
  variantOf,
  type Setup,
} from '../../engine/records/setup';
import type { Show } from '../../engine/show-ids';
import { forEachShow, rulesOf } from '../../engine/shows';
import { purseOf } from '../../messages/figures';
import type { Classes } from '../classes/classes';
import { localDay } from '../clock';
import type { Library } from '../packs/library';
import type { Players } from '../players/players';
import { starCountOf } from '../storage/sql/badges';
import { findGame, openGamesOf } from '../storage/sql/games';
import { unfinishedHosted } from '../storage/sql/shows';
import { scoresOf } from '../storage/sql/standings';
import type { Storage } from '../storage/storage';
import { challengeFor } from './new-game';
import { unfinishedNight } from './night-turns';
import { openGameOf } from './shown-game';

const choiceOf = (setup: Setup): VariantChoice => ({ variant: variantOf(setup), setup, pack: null });

const hasScores = (scores: readonly HighScore[], setup: Setup): boolean =>
  topTen(scores, setup).some(({ winnings }) => winnings > 0);

function packChoices(show: Show, packs: PackSummary[]): VariantChoice[] {
  const rules = rulesOf(show).packs;
  if (!rules) return [];
  return packs
    .filter(({ playable }) => playable >= FEWEST_QUESTIONS)
    .map(({ id, title }) => ({ ...choiceOf(setupWith(show, rules.optionsFor(id))), pack: { id, title } }));
}

/**
 * Returns the player's remembered choice. If its pack has been deleted or is too short to play, returns the usual game.
 */
function chosenOf(remembered: Setup, packs: VariantChoice[]): VariantChoice {
  const wanted = packIn(remembered);
  if (!wanted) return choiceOf(latestOf(remembered));
  const { show } = remembered;
  return packs.find(({ pack }) => pack?.id === wanted.id) ?? choiceOf(setupWith(show, rulesOf(show).usual));
}

/**
 * Returns the choice that plays on the ticked topics. If none is ticked, it uses the first topic of the player's level.
 */
function topicsChoice(show: Show, remembered: Remembered): VariantChoice | null {
  const ticked = tickedTopicsOf(remembered);
  const options = rulesOf(show).onTopics?.(
    ticked.length > 0 ? ticked : topicsAt(levelOf(remembered)).slice(0, 1),
  );
  return options ? choiceOf(setupWith(show, options)) : null;
}

function showFor(
  player: Player,
  show: Show,
  allPacks: PackSummary[],
  { top, totals }: Scores,
  everyonesTop: readonly HighScore[],
): ShowInLobby {
  const { remembered } = player;
  const setups = STANDARD_SETUPS.map(({ setup }) => setup).filter((setup) => setup.show === show);
  const standard = setups.filter((setup) => latestOf(setup) === setup).map(choiceOf);
  const packs = packChoices(show, allPacks);
  const chosen = chosenOf(setupWith(show, remembered[show]), packs);
  const best = chosen.pack ? (topTen(top, chosen.setup)[0]?.winnings ?? 0) : totals[show].best;
  const bestWonAt = [chosen.setup, ...setups].find((setup) => topTen(top, setup)[0]?.winnings === best);
  return {
    chosen,
    isChoiceStandard: standard.some(({ variant }) => variant === chosen.variant),
    best,
    bestPurse: purseOf(show, bestWonAt ? variantOf(bestWonAt) : null),
    challenge: variantOf(challengeFor(player, show)),
    onTopics: topicsChoice(show, remembered),
    packs,
    variants: standard.filter(
      ({ variant }, index) => standard.findIndex((other) => other.variant === variant) === index,
    ),
    replaced: setups
      .filter((setup) => latestOf(setup) !== setup && hasScores([...top, ...everyonesTop], setup))
      .map(choiceOf),
    isTimed: rulesOf(show).isTimed,
  };
}

function quizFor({ remembered }: Player, { top }: Scores, everyonesTop: readonly HighScore[]): QuizInLobby {
  const options = quizOf(remembered);
  const chosen = choiceOf({ show: 'millionaire', options });
  return {
    isChosen: remembered.playsQuiz ?? false,
    chosen,
    options,
    best: topTen(top, chosen.setup)[0]?.winnings ?? 0,
    variants: QUIZ_MODES.map((mode) => choiceOf({ show: 'millionaire', options: { ...options, mode } })),
    earlierPacks: STARTER_PACKS.map(({ id, title }) => ({
      ...choiceOf({ show: 'millionaire', options: { mode: 'pack', packId: id } }),
      pack: { id, title },
    })).filter(({ setup }) => hasScores([...top, ...everyonesTop], setup)),
  };
}

/** Builds everything that Home shows. It reads running totals and never the whole history, so it stays fast. */
export function lobbyOf(
  {
    storage,
    players,
    classes,
    library,
  }: { storage: Storage; players: Players; classes: Classes; library: Library },
  today: LocalDay,
): Lobby {
  const [player, packs] = [players.current, library.list];
  const scores = storage.database.read((db) => scoresOf(db, player.id));
  const { totals, days, challenges } = scores;
  const { remembered } = player;
  const hosted = storage.database.read(unfinishedHosted);
  const night = storage.database.read(unfinishedNight);
  const stars = storage.database.read((db) => starCountOf(db, player.id));
  const openGames = storage.database
    .read((db) => openGamesOf(db, player.id))
    .filter(({ nightId }) => !night || nightId !== night.id)
    .map(openGameOf);
  return {
    player,
    stars,
    badge: wornBadge(stars, remembered.badge),
    level: hasChosenLevel(remembered) || totals.millionaire.ranked > 0 ? levelOf(remembered) : null,
    ticked: tickedTopicsOf(remembered),
    players: players.list,
    classes: classes.named.map(({ id, name, pupilIds }) => ({ id, name, pupilIds })),
    settings: players.settings,
    shows: forEachShow((show) => showFor(player, show, packs, scores, storage.highScores)),
    quiz: quizFor(player, scores, storage.highScores),
    packs,
    totals,
    bill: { open: openGames.find(({ bill }) => bill) ?? null, variant: variantOf(firstSetupFor(remembered)) },
    openGames: openGames.filter(({ bill }) => !bill),
    today: today.date,
    finishedToday: challenges
      .filter(({ date }) => date === today.date)
      .map(({ show, gameId, winnings }) => {
        const game = storage.database.read((db) => findGame(db, gameId));
        return { show, gameId, winnings, variant: game ? variantOf(game.record) : null };
      }),
    streak: streakOf([...days, ...challenges], today),
    hostedToday: hosted && localDay(hosted.playedAt).date === today.date ? hosted.id : null,
    night,
  };
}
