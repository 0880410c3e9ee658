// Getting into a show from a phone, and getting back in.
import jsQR from 'jsqr';
import { pupilNames } from './classes';
import { SMALLEST } from './phone';
import { expectHeadings, seatedPhone, test } from './phone-host';
import { expect } from './primetime';
import { Wifi } from './wifi';

/** What a camera would read from the app's window. */
async function scan({ app, page }) {
  const { width, height, pixels } = await app.evaluate(
    ({ nativeImage }, png) => {
      const image = nativeImage.createFromBuffer(Buffer.from(png, 'base64'));
      return { ...image.getSize(), pixels: image.toBitmap().toString('base64') };
    },
    (await page.screenshot()).toString('base64'),
  );
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)?.data;
}

test('on a new install, three clicks put up a QR code that joins with no typing', async ({
  primetime,
  phones,
}) => {
  await primetime.launch();
  await primetime.button('Host').click();
  await primetime.page.getByRole('switch', { name: 'Let phones join' }).click();
  await primetime.button('Start').click();

  let url;
  await expect.poll(async () => (url = await scan(primetime))).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const phone = await phones.open(url);
  const name = await phone.joinAsGuest();
  await expect(phone.heading).toHaveText('You’re in!');
  await expect(primetime.page.getByRole('list', { name: 'Who has joined' })).toContainText(name);
});

test('a pupil types the code, finds their name among 100, and plays in one tab at a time', async ({
  primetime,
  host,
  phones,
}) => {
  const { id: classId } = await host.addClass('Year 4', ['<b>', 'Émile Zola', ...pupilNames(98)]);
  await host.startOnEveryKind({ classId, isIndividual: true });
  const { host: address, code } = await host.door();
  const phone = await phones.open(`http://${address}/`, SMALLEST);
  await phone.typeCode('aaaa');
  await expect(phone.page.getByRole('alert')).toContainText('did not work');
  await phone.expectUsable();
  await phone.typeCode(code.toLowerCase());

  await phone.button('<b>').click();
  await seatedPhone(phones, await host.url(), '<b>');
  await expect(phone.page.getByRole('alert')).toContainText('Another device has just taken <b>.');
  await phone.page.getByLabel('Find your name').fill('emi');
  await expect(phone.page.getByRole('listitem')).toHaveCount(1);
  await phone.expectUsable();
  await phone.takeSeat('Émile Z.');

  const otherTab = await phones.open(`http://${address}/`, { storage: phone.storage });
  await expect(otherTab.heading).toHaveText('You’re in!');
  await phone.button('Play here instead').click();
  await expect(otherTab.heading).toHaveText('The show is open in another tab');

  await test.step('the phone follows the app’s language, and takes a keyboard', async () => {
    await host.step('Start the show', 'Show the choices', 'Lock in', 'Reveal');
    await host.step('Mark 98 with no phone', /^No answer from/, 'Explain', 'Standings', 'Next question');
    await primetime.setLanguage('es');
    await expect(phone.heading).toHaveText('Pregunta 2');
    await phone.page.keyboard.type('-,75\n');
    await expect(phone.status).toContainText('Enviada');
    await primetime.setLanguage('en');
    await host.step('Lock in', 'Reveal');
    await expect(phone.heading).toHaveText('That’s right!');
  });
});

test('after a reload, a silent cut and a kill, each phone has its seat and its answer', async ({
  primetime,
  host,
  phones,
}) => {
  const teams = ['Owls', 'Bees'].map((name) => ({ name }));
  const { right, wrong } = await host.startOnEveryKind({ teams });
  const url = await host.url();
  const wifi = await Wifi.to(url);
  const room = await Promise.all([
    seatedPhone(phones, url, 'Owls', { through: wifi }),
    seatedPhone(phones, url, 'Bees'),
  ]);
  const [owls, bees] = room;
  await host.step('Start the show', 'Show the choices');

  await test.step('a reload', async () => {
    await bees.answer(right.letter);
    await bees.page.reload();
    await expect(bees.page.getByRole('banner')).toContainText('Bees');
    await expect(bees.lettered(right.letter)).toHaveAttribute('aria-pressed', 'true');
    await bees.sent();
  });

  await test.step('both sides notice a cut, and an answer given meanwhile is sent afterwards', async () => {
    await owls.answer(wrong.letter);
    wifi.cut();
    await owls.answer(right.letter, { waits: false });
    await expect(owls.status).toHaveText('Reconnecting… Not sent yet');
    await host.expectPhone('Owls', 'away');
    wifi.mend();
    await owls.sent();
    await host.expectPhone('Owls', 'here');
    await host.step('Lock in', 'Reveal');
    await expectHeadings(room, 'That’s right!');
  });

  await test.step('a kill loses no answer that was sent, and none that was given while the app was down', async () => {
    await host.step('Explain', 'Standings', 'Next question');
    await owls.typeNumber(right.number);
    await primetime.kill();
    await expect(bees.status).toHaveText('Reconnecting…');
    await bees.typeNumber(wrong.number, { waits: false });
    // The phone that has sent its answer stays away until the reveal, so only the disk can have that answer.
    wifi.cut();
    await primetime.launch();
    await primetime.menu('Host');
    await primetime.button(/^Resume/).click();
    await bees.sent();
    await host.step('Lock in', 'Reveal');
    wifi.mend();
    await expectHeadings(room, 'That’s right!', 'Not this time');
    await expect(owls.page.getByRole('banner')).toHaveText(/Owls.*HK\$60,000/s);
    await expect(bees.page.getByRole('banner')).toHaveText(/Bees.*HK\$8,000/s);
  });
});
