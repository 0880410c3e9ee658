// Every top ten that Scores can show, in the groups of its one picker.

import type { Lobby, VariantChoice } from '../../../contract/replies';
import type { Bill } from '../../../engine/records/double-bill';
import type { Setup } from '../../../engine/records/setup';
import { SHOW_IDS, type Show } from '../../../engine/show-ids';
import { message, type Message, type Value } from '../../../messages/message';
import type { DiscPicture } from '../../art/disc-picture';
import { HOME_PICTURES } from '../../art/home-pictures';
import { pictureOfVariant } from '../../pickers/game-kinds';
import { playDoubleBill, startGame } from '../../state/games.svelte';
import { nameOf } from '../../words/names';

interface TopTen {
  key: string;
  name: Value;
  /** The name of the show, or of both. */
  title: Message;
  picture: DiscPicture;
  setup: Setup | Bill;
  /** The show whose colours and money it takes. */
  show: Show;
  /** A seed is shown only where it would give the same game again. */
  hasSeeds: boolean;
  /** Starts a game that counts for it. It is null if that game can no longer be played. */
  play: (() => void) | null;
}

export const keyOf = (choice: Pick<VariantChoice, 'variant' | 'pack'> | Bill): string =>
  choice === 'bill' ? choice : [choice.variant, choice.pack?.id].join('/');

function topTenOf(choice: VariantChoice): TopTen {
  const { setup, variant, pack } = choice;
  return {
    key: keyOf(choice),
    name: nameOf(choice),
    title: message(`${setup.show}.name`),
    picture: pictureOfVariant(variant),
    setup,
    show: setup.show,
    hasSeeds: !pack && !('subjects' in setup.options),
    play: () => void startGame({ from: 'random', setup }),
  };
}

const retired = (choice: VariantChoice): TopTen => ({ ...topTenOf(choice), play: null });

const DOUBLE_BILL: TopTen = {
  key: 'bill',
  name: message('bill.name'),
  title: message('scores.bothShows'),
  picture: HOME_PICTURES.doubleBill,
  setup: 'bill',
  show: 'millionaire',
  hasSeeds: false,
  play: playDoubleBill,
};

export function topTenGroups({ shows, quiz }: Lobby): { heading: Message; topTens: TopTen[] }[] {
  const groups = SHOW_IDS.flatMap((show) => {
    const { variants, replaced, packs } = shows[show];
    const topTens = [...variants.map(topTenOf), ...replaced.map(retired)];
    if (quiz.chosen.setup.show !== show) return [{ heading: message(`${show}.name`), topTens }];
    const earlier = quiz.earlierPacks.filter((old) => !packs.some((pack) => keyOf(pack) === keyOf(old)));
    return [
      { heading: message('quiz.sums'), topTens },
      { heading: message('quiz.name'), topTens: [...quiz.variants.map(topTenOf), ...earlier.map(retired)] },
      { heading: message('scores.packs'), topTens: packs.map(topTenOf) },
    ];
  });
  return [
    ...groups.filter(({ topTens }) => topTens.length > 0),
    { heading: DOUBLE_BILL.title, topTens: [DOUBLE_BILL] },
  ];
}
