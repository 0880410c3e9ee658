// Two computers that carry exports back and forth.
import { describe, expect, test } from 'vitest';
import { randomStream } from '../../engine/random-stream';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import {
  addPack,
  changePlan,
  editQuestion,
  entriesIn,
  hostOn,
  numbered,
  packQuestionsIn,
  saveBoard,
  showsIn,
  startShow,
  titlesIn,
} from '../making.test-support';
import { launch, withGames } from '../saves.test-support';
import { recordsIn } from '../storage/kinds/table';
import { previewOf, send } from '../transfer.test-support';

async function bothWithRivers() {
  const [home, school] = [withGames(1), launch()];
  const packId = addPack(home, numbered(3), 'Rivers');
  await send(home, school);
  return { home, school, packId };
}

test('a mended typo, a new title and the set-up travel, and the pack stays one pack', async () => {
  const { home, school, packId } = await bothWithRivers();
  // The school's clock is a year behind.
  school.now -= 365 * 86_400_000;
  editQuestion(school, packId, 1, { text: 'Mended?' });
  school.act(() => school.library.edit({ packId, title: 'Great rivers' }));
  changePlan(school, { teams: [{ name: 'Ada' }, { name: 'Ben' }] });
  expect(await send(school, home)).toEqual({
    added: ['The host’s set-up (Ada, Ben…)'],
    updated: ['Pack “Great rivers”', '“Mended?” (Right 1), in “Great rivers”'],
  });
  expect([await send(home, school), await send(school, home)]).toEqual([{}, {}]);
  expect([titlesIn(home), packQuestionsIn(home, packId)[1].text, home.deleted]).toEqual([
    ['Great rivers'],
    'Mended?',
    [],
  ]);
});

test('where both changed a question, the later edit wins and the other waits in Recently deleted on both', async () => {
  const { home, school, packId } = await bothWithRivers();
  editQuestion(home, packId, 0, { text: 'Earlier?' });
  school.now += 5000;
  editQuestion(school, packId, 0, { text: 'Later?' });
  expect(await send(school, home)).toEqual({ replaced: ['“Later?” (Right 0), in “Rivers”'] });
  await send(home, school);
  for (const copy of [home, school])
    expect([packQuestionsIn(copy, packId)[0].text, copy.deleted.map(({ words }) => words)]).toEqual([
      'Later?',
      ['Another version: “Earlier?” (Right 0), in “Rivers”'],
    ]);
});

test('choosing a level or moving a question undoes no renaming or correction', async () => {
  const { home, school, packId } = await bothWithRivers();
  home.act(() => home.players.rename(home.players.current.id, 'Mei Ling'));
  editQuestion(home, packId, 0, { text: 'Mended?' });
  school.now += 5000;
  school.act(() => school.players.remember({ level: 'junior' }));
  const [first] = entriesIn(school, packId);
  school.act(() => school.library.edit({ packId, was: [first], put: [{ ...first, place: 9 }] }));
  await send(school, home);
  expect([
    home.lobby.player.name,
    home.lobby.level,
    packQuestionsIn(home, packId)[2].text,
    home.deleted,
  ]).toEqual(['Mei Ling', 'junior', 'Mended?', []]);
});

describe('a deleted child', () => {
  async function deletedAtHome() {
    const { home, school } = await bothWithRivers();
    home.delete('player', home.players.current.id);
    return { home, school };
  }

  test('does not come back, and is named as left out', async () => {
    const { home, school } = await deletedAtHome();
    expect([await send(school, home), home.gamesByName]).toEqual([
      { leftOut: ['Deleted here: Player “Mei”'] },
      { Player: 0 },
    ]);
  });

  test.each([false, true])('comes back when ticked, with her games (erased: %s)', async (isErased) => {
    const { home, school } = await deletedAtHome();
    if (isErased) unwrap(await home.recentlyDeleted.erase('all'));
    const { offers } = await previewOf(school, home);
    expect(offers.map(({ label, isTicked }) => [english.say(label), isTicked])).toEqual([
      ['Player “Mei”', false],
    ]);
    expect(home.gamesByName).toEqual({ Player: 0 });
    await send(school, home, { bringBack: [offers[0].key] });
    expect([home.gamesByName, home.deleted, await send(home, school)]).toEqual([{ Mei: 1 }, [], {}]);
  });

  test('goes to Recently deleted on the other computer, even if she was erased', async () => {
    const { home, school } = await deletedAtHome();
    unwrap(await home.recentlyDeleted.erase('all'));
    expect(await send(home, school)).toEqual({ deleted: ['Player “Mei”'] });
    expect(school.deleted).toMatchObject([{ words: 'Player “Mei”', daysLeft: 30 }]);
  });

  test('who is restored there is offered ticked, and unticking that holds on both', async () => {
    const { home, school } = await deletedAtHome();
    await send(home, school);
    school.act(() => school.recentlyDeleted.restore(school.deleted[0].key));
    expect((await previewOf(school, home)).offers).toMatchObject([{ isTicked: true }]);
    await send(school, home, { bringBack: [] });
    expect([home.gamesByName, await send(home, school)]).toEqual([
      { Player: 0 },
      { deleted: ['Player “Mei”'] },
    ]);
  });
});

test.each([
  [true, { Mei: 5 }],
  [false, { Mei: 3, 'Mei 2': 2 }],
])(
  'two players of one name are listed, and asked about only once (the same: %s)',
  async (isSame, expected) => {
    const [home, school] = [withGames(0), withGames(3)];
    for (let games = 0; games < 2; games++) {
      home.start();
      home.play();
    }
    const { namesakes } = await previewOf(home, school);
    expect(namesakes).toEqual([
      {
        id: home.players.current.id,
        hereId: school.players.current.id,
        name: 'Mei',
        classes: [],
        hereClasses: [],
      },
    ]);
    await send(home, school, { samePlayers: isSame ? namesakes : [] });
    expect((await previewOf(school, home)).namesakes).toEqual([]);
    await send(school, home);
    expect([home.gamesByName, school.gamesByName, await send(home, school)]).toEqual([
      expected,
      expected,
      {},
    ]);
  },
);

test('a finished show is not replaced by a later, shorter copy, and one that diverges is kept too', async () => {
  const [home, school] = [launch(), launch()];
  const id = startShow(home);
  hostOn(home, 20);
  await send(home, school);
  hostOn(home, Infinity);
  const [finished] = showsIn(home);
  school.now += 5000;
  school.hosted.show(id);
  hostOn(school, 1);
  expect([await send(school, home), showsIn(home)]).toEqual([{}, [finished]]);
  hostOn(school, 8, 1);
  await send(school, home);
  await send(home, school);
  expect(showsIn(home).map(({ record }) => record)).toContainEqual(finished.record);
  expect([showsIn(home).length, showsIn(school)]).toEqual([2, showsIn(home)]);
});

describe('editing, playing, deleting and exchanging at random', () => {
  const byJson = (values) => values.map((value) => JSON.stringify(value)).sort();

  /** Everything that a person can see. */
  const contentsOf = (copy) => ({
    players: byJson(copy.lobby.players.map(({ name, games }) => [name, games])),
    packs: byJson(copy.lobby.packs.map((pack) => [pack, packQuestionsIn(copy, pack.id)])),
    classes: byJson(copy.classes.list),
    lists: byJson(copy.desk.lists),
    plan: copy.desk.lobby.plan,
    shows: byJson(showsIn(copy).map(({ id, record }) => [id, record])),
    games: ['finished', 'open', 'abandoned'].map((state) =>
      byJson(copy.stored(state).map(({ record }) => record)),
    ),
    scores: byJson(copy.storage.highScores.map(({ winnings, seed }) => [winnings, seed])),
  });
  const storedIn = (copy) => JSON.stringify(copy.storage.database.read((db) => [...recordsIn(db)]));

  /** Each edit writes a new `text`, and returns the text that the person saw and replaced. */
  const EDITS = {
    addPlayer: (copy, _pick, text) => void copy.addPlayer(text),
    addPack: (copy, _pick, text) => void addPack(copy, numbered(3), text),
    addBoard: (copy, _pick, text) => void saveBoard(copy, text),
    rename(copy, pick, text) {
      const { id, name } = pick(copy.lobby.players);
      copy.act(() => unwrap(copy.players.rename(id, text)));
      return name;
    },
    retitle(copy, pick, text) {
      const { id, title } = pick(copy.lobby.packs);
      copy.act(() => copy.library.edit({ packId: id, title: text }));
      return title;
    },
    rewrite(copy, pick, text) {
      const { id } = pick(copy.lobby.packs);
      const [index, question] = pick([...packQuestionsIn(copy, id).entries()]);
      editQuestion(copy, id, index, { text });
      return question.text;
    },
    renameBoard(copy, pick, text) {
      const board = pick(copy.desk.lists);
      saveBoard(copy, text, board);
      return board.name;
    },
    contestant(copy, _pick, text) {
      const earlier = copy.desk.lobby.plan.contestant;
      changePlan(copy, { contestant: text });
      return earlier;
    },
    addClass: (copy, _pick, text) => void copy.addClass(text, `Emma, Pupil of ${text}`),
    renameClass(copy, pick, text) {
      const { id, name } = pick(copy.classes.list);
      copy.act(() => unwrap(copy.classes.edit(id, { kind: 'rename', name: text })));
      return name;
    },
  };
  const OTHERS = {
    choose: (copy, pick) => changePlan(copy, { missDrops: pick([true, false]) }),
    enrol(copy, pick) {
      const edit = { kind: pick(['add-player', 'remove']), playerId: pick(copy.lobby.players).id };
      const { id } = pick(copy.classes.list);
      copy.act(() => copy.classes.edit(id, edit));
    },
    start: (copy) => copy.start(),
    play(copy, pick) {
      copy.act(() => copy.players.switchTo(pick(copy.lobby.players).id));
      copy.games.show(pick(copy.lobby.openGames).id);
      copy.play(pick([1, 2, 99]), pick([0, 1]));
    },
    startShow: (copy) => startShow(copy),
    host(copy, pick) {
      copy.hosted.show(pick(showsIn(copy)).id);
      hostOn(copy, pick([2, 5]), pick([0, 1, 2]));
    },
    removeQuestion(copy, pick) {
      const { id } = pick(copy.lobby.packs);
      const remove = [pick(entriesIn(copy, id)).id];
      copy.act(() => copy.library.edit({ packId: id, remove }));
    },
    delete(copy, pick) {
      const [kind, all] = pick(
        Object.entries({
          player: copy.lobby.players,
          class: copy.classes.list,
          pack: copy.lobby.packs,
          prizeList: copy.desk.lists,
          show: showsIn(copy),
        }),
      );
      copy.delete(kind, pick(all).id);
    },
    restore: (copy, pick) =>
      ((key) => copy.act(() => copy.recentlyDeleted.restore(key)))(pick(copy.deleted).key),
  };
  const NOTHING_TO_PICK = new Error();

  test.each(Array.from({ length: Number(process.env.PRIMETIME_TRIPS ?? 8) }, (_, seed) => seed))(
    'settles after a round trip, and loses no edit: seed %i',
    async (seed) => {
      const luck = randomStream(seed);
      const pick = (all) => {
        if (all.length === 0) throw NOTHING_TO_PICK;
        return luck.pick(all);
      };
      const { home, school } = await bothWithRivers();
      school.now += luck.between(-1e6, 1e6);
      const edits = new Set();
      for (let step = 0; step < 90; step++) {
        const [copy, other] = luck.shuffled([home, school]);
        copy.now += luck.below(3) * 1000;
        const [name, text] = [
          pick([...Object.keys({ ...EDITS, ...OTHERS }), 'rewrite', 'play', 'host', 'send', 'send']),
          `edit-${step}.`,
        ];
        try {
          if (name === 'send') await send(copy, other);
          else if (name in OTHERS) OTHERS[name](copy, pick);
          else {
            edits.delete(EDITS[name](copy, pick, text));
            edits.add(text);
          }
        } catch (error) {
          if (error !== NOTHING_TO_PICK) throw error;
        }
      }
      const movesIn = (copy) =>
        copy.storage.database
          .read((db) => [...recordsIn(db)])
          .flatMap(({ record }) => (record.game ?? record).record ?? [])
          .map(({ seed, moves }) => JSON.stringify([seed, moves]).slice(0, -2));
      const played = [home, school].flatMap(movesIn);

      await send(home, school);
      await send(school, home);
      expect(contentsOf(home)).toEqual(contentsOf(school));
      const before = [home, school].map((copy) => [contentsOf(copy), copy.deleted]);
      const reports = [await send(home, school), await send(school, home)];
      expect([reports, [home, school].map((copy) => [contentsOf(copy), copy.deleted])]).toEqual([
        [{}, {}],
        before,
      ]);
      for (const copy of [home, school]) {
        const [stored, kept] = [storedIn(copy), movesIn(copy)];
        expect([...edits].filter((text) => !stored.includes(text))).toEqual([]);
        expect(played.filter((moves) => !kept.some((each) => each.startsWith(moves)))).toEqual([]);
      }
    },
  );
});
