import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackDraft } from './draft.svelte';

/** Makes a draft. `saved` returns the pack as main would have it after the edits that the draft has sent. */
function editing(count) {
  const entries = Array.from({ length: count }, (_, place) => ({
    id: String(place),
    place,
    question: { text: `Q${place}`, right: 'a', wrong: ['b'] },
  }));
  const stored = new Map(entries.map((entry) => [entry.id, entry]));
  const draft = new PackDraft(
    { id: 'pack', title: '', order: 'keep', edition: 1, entries },
    ({ put = [], remove = [] }) => {
      for (const id of remove) stored.delete(id);
      for (const entry of put) stored.set(entry.id, entry);
    },
  );
  return { draft, entries, saved: () => [...stored.values()].sort((a, b) => a.place - b.place) };
}

const textsIn = (draft) => draft.entries.map(({ question }) => question.text);

test('after any edits the saved pack is the one on screen, and they can all be undone and redone', () => {
  const ACTIONS = {
    add: (draft) => draft.add(),
    remove: (draft) => draft.remove(),
    move: (draft, number) => draft.moveTo(number),
    select: (draft, number) => draft.select(draft.entries[number]?.id),
    type: (draft, number) => draft.change({ text: `typed ${number}` }, 'text'),
    undo: (draft) => draft.undo(),
    redo: (draft) => draft.redo(),
  };
  const actions = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(5)), { maxLength: 25 });
  const property = fc.property(actions, (actions) => {
    const { draft, entries, saved } = editing(4);
    for (const [name, number] of actions) ACTIONS[name](draft, number);
    const edited = draft.entries;
    expect(saved()).toEqual(edited);
    let undone = 0;
    for (; draft.canUndo; undone++) draft.undo();
    expect([draft.entries, saved()]).toEqual([entries, entries]);
    for (; undone > 0; undone--) draft.redo();
    expect(saved()).toEqual(edited);
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
});

test('a run of keys in one field is undone as one, and undoing shows the question that it changes', () => {
  const { draft } = editing(3);
  for (const text of ['W', 'Wh', 'Who']) draft.change({ text }, 'text');
  draft.select('2');
  draft.moveTo(0);
  expect(textsIn(draft)).toEqual(['Q2', 'Who', 'Q1']);
  draft.undo();
  draft.undo();
  expect([textsIn(draft), draft.selectedId, draft.canUndo]).toEqual([['Q0', 'Q1', 'Q2'], '0', false]);
});

test('changing a question’s kind and changing it back loses nothing', () => {
  const { draft } = editing(1);
  draft.change({ right: '£1,500', wrong: ['£2,500'] });
  const written = draft.selected.question;
  draft.changeKind('number', '.');
  expect(draft.selected.question).toMatchObject({ right: '1500', unit: '£' });
  draft.changeKind('order', '.');
  draft.changeKind(undefined, '.');
  expect(draft.selected.question).toEqual(written);

  draft.changeKind('number', ',');
  draft.change({ right: '2.5', unit: 'm/s', tolerance: '0.1' });
  const number = draft.selected.question;
  draft.changeKind(undefined, ',');
  expect(draft.selected.question.right).toBe('2,5 m/s');
  draft.changeKind('number', ',');
  expect(draft.selected.question).toEqual(number);
  draft.add();
  expect(draft.selected.question.kind).toBe('number');
});

test('a picture that arrives late goes to its own question, and undoing it shows that question', () => {
  const { draft, saved } = editing(2);
  const pictures = () => saved().map(({ question }) => question.picture);
  draft.select('1');
  draft.changeOther('0', { picture: { file: 'a.png' } });
  expect([pictures(), draft.selectedId]).toEqual([[{ file: 'a.png' }, undefined], '1']);
  draft.undo();
  expect([pictures(), draft.selectedId]).toEqual([[undefined, undefined], '0']);
});
