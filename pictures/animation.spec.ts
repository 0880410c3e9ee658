// The animation at the top of the README: a question of Millionaire, an offer from the Banker, and phones joining.
import sharp from 'sharp';
import { withPhones } from '../e2e/phone';
import { PhoneHost } from '../e2e/phone-host';
import { expect, test } from '../e2e/primetime';
import { DEAL, MILLIONAIRE } from '../e2e/screens';
import { settle } from '../e2e/tour';
import { ScriptedPhone } from '../src/main/phones/scripted-phone.test-support';
import { snapshot } from './camera';
import { Film, FRAME } from './film';

const SEED = 7;
const GUESTS = 9;

/** Where the room's screen and the phone's lie in a frame of the last scene. */
const ROOM = { left: 20, top: 72, width: 704, height: 396 };
const PHONE = { left: 748, top: 82, width: 188, height: 376 };
const CASINGS = `<svg xmlns="http://www.w3.org/2000/svg" width="${FRAME.width}" height="${FRAME.height}">
  ${[ROOM, PHONE].map(
    ({ left, top, width, height }) =>
      `<rect x="${left - 3}" y="${top - 3}" width="${width + 6}" height="${height + 6}"
        rx="${width < height ? 18 : 8}" fill="none" stroke="#4b4f7c" stroke-width="9" />`,
  )}
</svg>`;

async function besidePhone(room, phone) {
  const placed = async (picture, { left, top, width, height }) => ({
    input: await sharp(picture).resize(width, height).toBuffer(),
    left,
    top,
  });
  return sharp({ create: { ...FRAME, channels: 3, background: '#070718' } })
    .composite([await placed(room, ROOM), await placed(phone, PHONE), { input: Buffer.from(CASINGS) }])
    .removeAlpha()
    .png({ compressionLevel: 1 })
    .toBuffer();
}

/** Each scene has a launch of its own, because filming stops the page's time. It is set up at the Quick pace. */
async function newScene(primetime) {
  if (primetime.app) await primetime.quit({ backsUp: false });
  await primetime.launchQuick();
  await primetime.resize(FRAME.width, FRAME.height);
}

async function startFilming(primetime, film, compose) {
  await primetime.setPace('Show: with suspense');
  await primetime.page.mouse.move(0, 0);
  await settle(primetime.page);
  await film.cutTo(primetime.page, compose);
}

const words = ({ page }, text) => page.getByRole('main').getByText(text).first();

async function question(primetime, film) {
  await newScene(primetime);
  await primetime.startWith(MILLIONAIRE, { choice: 'Standard', seed: SEED });
  await primetime.climbTo(5);
  await startFilming(primetime, film);
  await film.roll(900);
  await primetime.press(primetime.question.answer);
  await film.roll(500);
  await primetime.press('Enter');
  await film.rollUntil(words(primetime, /^Right!$/));
  await film.roll(1600);
}

async function offer(primetime, film) {
  await newScene(primetime);
  await primetime.startWith(DEAL, { seed: SEED });
  await primetime.playToOffer(1);
  await primetime.decide('n');
  await primetime.openAny(4);
  await startFilming(primetime, film);
  await primetime.press('2', '0');
  await film.roll(300);
  await primetime.press('Enter');
  await film.rollUntil(words(primetime, 'Deal, or no deal?'));
  await film.roll(1600);
}

async function joining(primetime, film, phones) {
  await newScene(primetime);
  const host = new PhoneHost(primetime);
  await host.startWith({ isIndividual: true });
  const door = await host.door();
  const phone = await phones.open(await host.url(), { width: 330, height: 660 });
  await phone.button('Spin again').waitFor();
  let onPhone = await snapshot(phone.page);
  await startFilming(primetime, film, (room) => besidePhone(room, onPhone));
  await film.roll(800);

  await phone.joinAsGuest();
  await expect(phone.heading).toHaveText('You’re in!');
  onPhone = await snapshot(phone.page);
  const others = [];
  for (let count = 1; count <= GUESTS; count++) {
    await primetime.button(`Phones: ${count} connected`).waitFor();
    await film.roll(count < GUESTS ? 200 : 1000);
    if (count === GUESTS) break;
    others.push(new ScriptedPhone(door.host));
    await others.at(-1).enter(door.code);
    await others.at(-1).sit();
  }
  for (const other of others) other.hangUp();
}

withPhones(test)('the README’s animation', async ({ primetime, phones }) => {
  const film = new Film();
  for (const scene of [question, offer, joining]) await scene(primetime, film, phones);
  const bytes = await film.save('docs/images/shows.webp');
  console.log(`The animation lasts ${film.seconds} s, and takes ${(bytes / 1e6).toFixed(1)} MB.`);
  expect(bytes, 'a size that a README can load at once').toBeLessThan(3e6);
});
