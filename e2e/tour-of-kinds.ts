import { numberQuestion, orderQuestion, playPackOf } from './kinds';
import { addPicture, DRAWINGS } from './test-pictures';

const ANGLE = 'How big is each angle of this triangle?';
const SCENE = 'Put these in order, from the nearest to the furthest.';
const THINGS = ['The dark hill', 'The light hill', 'The sky', 'The Sun'];
const DESCRIPTIONS = ['A triangle in a circle', 'Hills under the Sun'];
const WHY = 'Nearer hills hide further ones.';

export async function kindsOfQuestion(primetime, lookAt) {
  const look = (screen) => lookAt(screen, [ANGLE, SCENE, WHY, ...DESCRIPTIONS, ...THINGS, 'Our quiz']);
  await primetime.launchQuick();
  const triangle = await addPicture(primetime, DRAWINGS.lineDrawing(), DESCRIPTIONS[0]);
  const hills = await addPicture(primetime, DRAWINGS.wide(), DESCRIPTIONS[1]);
  await playPackOf(primetime, [
    numberQuestion(ANGLE, '60', { unit: '°', tolerance: '0.5', picture: triangle }),
    orderQuestion(SCENE, THINGS, { picture: hills, explanation: WHY }),
    numberQuestion('1 + 1', '2'),
  ]);
  await primetime.press('h', 'Enter');
  await primetime.sees('It is from');
  await primetime.press('p', 'Enter');
  await primetime.sees('Your friend says');
  await primetime.press(...'60.25');
  await look('pack-number');
  await primetime.press('Enter');
  await primetime.sees('Choose them from first to last');
  const [first, second, third, last] = primetime.question.answer;
  await primetime.press(first, third);
  await look('pack-order');
  await primetime.press(second, last, 'Enter');
  await primetime.button('Continue').waitFor();
  await look('pack-order-missed');
}
