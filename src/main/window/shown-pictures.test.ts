import { expect, test } from 'vitest';
import { mayLoadPicture, prepareToTakeBack, showPicturesIn } from './shown-pictures';

const [FIRST, SECOND] = ['1', '2'].map((digit) => `${digit.repeat(64)}.png`);
const viewWith = (file) => ({ past: [{ text: 'Which?', picture: { file, alt: '' } }] });
const loadable = (page) => [FIRST, SECOND].filter((file) => mayLoadPicture(file, page));

test('a page may load only the pictures that were sent to it', () => {
  const [host, projector] = [{}, {}];
  showPicturesIn({ room: viewWith(FIRST), secrets: viewWith(SECOND) }, host);
  showPicturesIn({ room: viewWith(FIRST), text: SECOND }, projector);
  expect([host, projector, {}].map(loadable)).toEqual([[FIRST, SECOND], [FIRST], []]);
});

test('a new game takes back every earlier picture, but not one that it has shown meanwhile', () => {
  const [host, projector] = [{}, {}];
  for (const page of [host, projector]) showPicturesIn([FIRST, SECOND].map(viewWith), page);
  const takeBack = prepareToTakeBack();
  showPicturesIn(viewWith(FIRST), projector);
  takeBack();
  expect([host, projector].map(loadable)).toEqual([[], [FIRST]]);
});
