import { expect, test } from 'vitest';
import { replay } from '../../engine/game';
import { millionaire } from '../../engine/millionaire/show';
import { BADGES, isUnlocked } from '../../engine/records/badges';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { scoreRows } from '../games/score-rows';
import { pupilsOf } from '../learning/learning';
import { copyOfFixture, launch, opened, relaunch } from '../saves.test-support';
import { send } from '../transfer.test-support';

/** Plays a Practice on that day of March with no miss, and returns the finished game. */
function practise(copy, day, topic = 'number-bonds') {
  copy.now = new Date(2027, 2, day, 12).getTime();
  const { id } = copy.practise([topic]);
  return copy.act(() => {
    let game = copy.games.current;
    while (!game.result) {
      const { questions, replies } = unwrap(replay(millionaire, unwrap(copy.games.find(id)).record));
      copy.now += 1000;
      game = unwrap(copy.games.move(id, game.turn, questions[replies.length].answer));
    }
    return game;
  });
}

const wear = (copy, badge) => copy.act(() => copy.players.wearBadge(badge));

/** Opens format 2's data as Mei, who has three stars. */
async function asMei() {
  const copy = await opened(copyOfFixture(2));
  copy.act(() => copy.players.switchTo(copy.lobby.players[2].id));
  return copy;
}

test('the first badge comes on the second day, and each is new in one result only, even when it is opened again', () => {
  const copy = launch();
  const games = [practise(copy, 1), practise(copy, 2)];
  expect(games.map(({ result }) => result.newBadges[0])).toEqual([undefined, 'chick']);
  games.push(...[3, 4, 5].map((day) => practise(copy, day, 'within-10')));

  const { stars, badge } = copy.lobby;
  expect(stars).toBe(copy.topics.flatMap((topic) => topic.stars).filter(Boolean).length);
  const announced = games.map(({ result }) => result.newBadges);
  expect(['egg', ...announced.flat()]).toEqual(BADGES.filter((each) => isUnlocked(each, stars)));
  expect(badge).toBe(announced.flat().at(-1));
  expect(games.map(({ id }) => copy.act(() => unwrap(copy.games.show(id))).result.newBadges)).toEqual(
    announced,
  );
});

test('a player of an earlier release has what her stars earned, and cannot wear more', async () => {
  const copy = await asMei();
  expect(copy.lobby).toMatchObject({ stars: 3, badge: 'frog' });
  expect(english.say(wear(copy, 'cat').reason)).toBe('This badge needs 6 stars.');
  expect(copy.lobby.badge).toBe('frog');
  // A file that was edited by hand could name any badge.
  copy.act(() => copy.players.remember({ badge: 'dragon' }));
  expect([copy.lobby.badge, copy.lobby.players[2].badge]).toEqual(['frog', 'frog']);
});

test('a chosen badge is kept, goes to another computer, and stands in the lists of players', async () => {
  const first = await asMei();
  unwrap(wear(first, 'chick'));
  const setup = { show: 'deal', options: { banker: 'tv' } };
  first.start(setup);
  first.play();
  const [copy, other] = [relaunch(first), launch()];
  await send(copy, other);

  const meiIn = (rows) => rows.find(({ name }) => name === 'Mei').badge;
  for (const each of [copy, other]) {
    const lists = [
      each.lobby.players,
      each.storage.database.read((db) => pupilsOf(db, null)),
      scoreRows(each, setup, true),
    ];
    expect(lists.map(meiIn)).toEqual(['chick', 'chick', 'chick']);
  }
});
