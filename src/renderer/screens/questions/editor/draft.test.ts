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
